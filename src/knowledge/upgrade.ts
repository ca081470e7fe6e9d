import { KUBERNETES, type Product } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import { isBefore, type Release, type Versions } from '../model/release.ts';
import type { Gap, Upgrade } from '../model/report.ts';
import { closest, code, enumerate } from '../model/words.ts';

// A patch number and a vendor's suffix say nothing about APIs: v1.29.4-eks-036c24b, 1.27.3+k3s1, 1.25.x.
const VERSION = /^v?(\d{1,3})\.(\d{1,4})(?:\.(?:\d+|x|\*))?(?:[-+_][\w.+-]*)?$/i;

function findProduct(name: string, products: readonly Product[]): Product {
  const product = products.find(
    (one) => one.releases.length > 0 && [one.name, ...one.aliases].includes(name.toLowerCase()),
  );
  if (product) return product;
  const names = products.filter(({ releases }) => releases.length > 0).map((one) => one.name);
  const guess = closest(name, names);
  throw new UsageError(
    `unknown product ${code(name)}; ${guess ? `did you mean ${code(guess)}?` : `known: ${enumerate(names)}`}`,
  );
}

function splitProduct(text: string): [product: string, version: string] {
  const [, name = KUBERNETES, version = ''] = /^(?:(.*?)\s*[@=])?\s*(.*)$/s.exec(text.trim()) ?? [];
  return [name, version];
}

function parseVersions(given: readonly string[], flag: string, products: readonly Product[]): Map<Product, Release> {
  const versions = new Map<Product, Release>();
  for (const text of given) {
    if (typeof text !== 'string') throw new UsageError(`${flag} must be a string: as a number, 1.30 would be 1.3`);
    const [name, version] = splitProduct(text);
    const product = findProduct(name, products);
    const [, major, minor] = VERSION.exec(version) ?? [];
    if (!major) throw new UsageError(`${flag} ${code(text)} is not a version; write 1.29, v1.29.4 or PRODUCT@VERSION`);
    const release = `${Number(major)}.${Number(minor)}`;
    const [oldest = release] = product.releases;
    // YAML and spreadsheets turn 1.30 into 1.3.
    const hint = product.releases.includes(`${release}0`) ? `; if you meant ${release}0, quote it` : '';
    if (isBefore(release, oldest)) {
      throw new UsageError(
        `${flag} ${release} is older than the oldest known release of ${product.title}, ${oldest}${hint}`,
      );
    }
    if (product.ships && !product.releases.includes(release) && isBefore(release, product.releases.at(-1) ?? release))
      throw new UsageError(`${product.title} has no release ${release}`);
    const earlier = versions.get(product);
    if (earlier && earlier !== release)
      throw new UsageError(`${flag} gives ${product.title} twice: ${earlier} and ${release}`);
    versions.set(product, release);
  }
  return versions;
}

/** A distribution's release decides that of what it ships. */
function addShipped(versions: Map<Product, Release>, flag: string, products: readonly Product[]): void {
  for (const [{ ships, title, releases }, release] of [...versions]) {
    const product = products.find(({ name }) => name === ships?.product);
    const shipped = ships?.releases[release] ?? ships?.releases[releases.at(-1) ?? ''];
    if (!product || !shipped) continue;
    const given = versions.get(product) ?? shipped;
    if (given !== shipped && releases.includes(release))
      throw new UsageError(`${flag} gives ${product.title} ${given}, but ${title} ${release} ships ${shipped}`);
    versions.set(product, given);
  }
}

function beyondKnowledge({ title }: Product, target: Release, newest: Release): Gap {
  return {
    what: `${title} ${target}`,
    reason: `it is newer than this version of seaworthy, which checked as far as ${newest}`,
    remedy: 'update seaworthy, or read the release notes of the later releases',
    blocking: true,
  };
}

/** The Kubernetes target with its patch number and suffix, if it was given with those. */
export function exactVersion(to: readonly string[], products: readonly Product[]): string | undefined {
  const given = to.map(splitProduct).find(([name]) => findProduct(name, products).name === KUBERNETES)?.[1];
  return given && /^v?\d+\.\d+\.\d+(?:[-+][\da-z.+-]+)?$/i.test(given) ? given.replace(/^v?/i, 'v') : undefined;
}

/** Works out both ends of the upgrade for each product that has a target. `running` is a cluster's own release. */
export function resolveUpgrade(
  from: readonly string[],
  to: readonly string[],
  products: readonly Product[],
  running?: Release,
): { upgrade: Upgrade; gaps: Gap[]; running: Release | undefined } {
  const starts = parseVersions(from, '--from', products);
  const targets = parseVersions(to, '--to', products);
  addShipped(starts, '--from', products);
  const kubernetes = [...starts].find(([{ name }]) => name === KUBERNETES)?.[1] ?? running;
  for (const product of targets.keys()) {
    const { ships } = product;
    const [shipping] = Object.entries(ships?.releases ?? {}).find(([, shipped]) => shipped === kubernetes) ?? [];
    if (ships?.product === KUBERNETES && shipping && !starts.has(product)) starts.set(product, shipping);
  }
  const before = ({ releases }: Product, target: Release): Release =>
    releases.findLast((release) => isBefore(release, target)) ?? target;
  const assumed = new Map([...targets].map(([product, target]) => [product, before(product, target)]));
  for (const product of to.length === 0 ? starts.keys() : [])
    if (product.ships) targets.set(product, product.releases.at(-1) ?? '');
  addShipped(targets, '--to', products);
  // A distribution may skip releases of what it ships.
  for (const { ships } of [...assumed.keys()])
    for (const product of assumed.keys()) if (product.name === ships?.product) assumed.delete(product);
  addShipped(assumed, '--from', products);
  const upgrade = {
    from: {} as Record<string, Release>,
    to: {} as Record<string, Release>,
    titles: {} as Record<string, string>,
    assumed: { from: [] as string[], to: [] as string[] },
  };
  const gaps: Gap[] = [];
  for (const product of products) {
    const { name, title, releases } = product;
    const newest = releases.at(-1) ?? '';
    const own = name === KUBERNETES ? running : undefined;
    const start = starts.get(product) ?? own;
    const next = own && start?.replace(/\d+$/, (minor) => String(Number(minor) + 1));
    const isDefault = to.length === 0 && (name === KUBERNETES || start !== undefined);
    const target =
      targets.get(product) ?? (isDefault ? (next ?? (start && isBefore(newest, start) ? start : newest)) : undefined);
    if (!target) {
      const remedy = `add --to ${name}@VERSION`;
      if (start || name === KUBERNETES)
        gaps.push({ what: title, reason: 'it has no target release', remedy, blocking: false });
      continue;
    }
    if (start && isBefore(target, start)) {
      throw new UsageError(
        `${title} ${start} to ${target} is a downgrade; --from is today's release and --to the next`,
      );
    }
    if (isBefore(newest, target)) gaps.push(beyondKnowledge(product, target, newest));
    upgrade.to[name] = target;
    upgrade.titles[name] = title;
    upgrade.from[name] = start ?? assumed.get(product) ?? before(product, target);
    if (!start) upgrade.assumed.from.push(name);
    if (isDefault) upgrade.assumed.to.push(name);
  }
  return { upgrade, gaps, running: kubernetes };
}

/** Puts releases that the input shows in place of those that were only assumed. */
export function startingFrom(upgrade: Upgrade, found: Versions): Upgrade {
  const { from, to, assumed } = upgrade;
  const known = Object.entries(found).filter(
    ([name, release]) => assumed.from.includes(name) && !isBefore(to[name] ?? '', release),
  );
  const left = assumed.from.filter((name) => !known.some(([other]) => other === name));
  return { ...upgrade, from: { ...from, ...Object.fromEntries(known) }, assumed: { ...assumed, from: left } };
}
