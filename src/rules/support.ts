import { lowestSupporting } from '../kubernetes/support.ts';
import { type Hit, KUBERNETES, type Product, type Rule, type RuleContext } from '../model/change.ts';
import { memoize } from '../model/collections.ts';
import type { Platform, Revision } from '../model/evidence.ts';
import { ALWAYS } from '../model/history.ts';
import { HELM_RELEASE } from '../model/keys.ts';
import { describeRange, isBefore, isWithin, minorsApart, type Release, releaseIn } from '../model/release.ts';
import { select } from '../model/select.ts';
import type { Place, Subject } from '../model/subject.ts';
import { stringAt } from '../model/value.ts';
import { anyOf, code } from '../model/words.ts';

const WITHIN_RANGE: Hit['history'] = [{ at: ALWAYS, status: 'deprecated', atMost: 'info' }];

function standing(product: Product, release: Release, kubernetes: Release): Omit<Hit, 'path'> | undefined {
  const { title, runsOn } = product;
  const range = runsOn?.kubernetes[release];
  const what = `${title} ${release}`;
  if (!runsOn) return undefined;
  if (!range) {
    const reason = 'which Kubernetes releases that version runs on is not known';
    return { what, unchecked: { what, reason, remedy: "see the project's own table" } };
  }
  const verb = runsOn.isEnforced ? 'needs' : runsOn.isTested ? 'was tested on' : 'supports';
  const isSupported = isWithin(kubernetes, range);
  return {
    what,
    message: `${what} ${verb} Kubernetes ${describeRange(range)}, which ${isSupported ? 'includes' : 'leaves out'} ${kubernetes}`,
    sources: [`${runsOn.source}, as of ${runsOn.date}`],
    ...(isSupported
      ? { history: WITHIN_RANGE, advice: 'Nothing need change.' }
      : !runsOn.isEnforced && { atMost: 'warning' }),
  };
}

interface Sighting extends Place {
  product: Product;
  version: string;
}

/** Tells quickly that a workload is no add-on, as nearly all are not. */
const recognition = memoize((products: readonly Product[]) => ({
  byImage: anyOf(products.flatMap(({ recognisedBy }) => recognisedBy?.images ?? [])),
  byName: new Set(products.flatMap(({ recognisedBy }) => recognisedBy?.names ?? [])),
}));

function sightings({ keys, value, owner }: Subject, products: readonly Product[]): Sighting[] {
  const label = (name: string): string | undefined =>
    stringAt(value, 'metadata', 'labels', `app.kubernetes.io/${name}`) ??
    stringAt(owner?.value, 'metadata', 'labels', `app.kubernetes.io/${name}`);
  const images = select(value, 'spec.containers.*.image').map(({ path, value: image }) => {
    const [, repository = '', tag] = /^([^@]*?)(?::([^/@:]+))?(?:@.*)?$/.exec(String(image)) ?? [];
    return { path, repository, tag };
  });
  const name = label('name') ?? '';
  const { byImage, byName } = recognition(products);
  const isCandidate =
    keys.includes(HELM_RELEASE) || byName.has(name) || images.some(({ repository }) => byImage.test(repository));
  return (isCandidate ? products : []).flatMap((product): Sighting[] => {
    const { images: repositories = [], names = [], charts = [], partOf } = product.recognisedBy ?? {};
    if (!product.recognisedBy || (partOf && label('part-of') !== partOf)) return [];
    if (keys.includes(HELM_RELEASE)) {
      const { chart, appVersion, status } = value as unknown as Revision;
      return status === 'deployed' && charts.includes(chart.replace(/-v?\d+\.\d.*/, ''))
        ? [{ product, version: appVersion, path: [] }]
        : [];
    }
    for (const { path, repository, tag } of images) {
      const isIt = repositories.some(
        (end) => repository.endsWith(end) && (repository.at(-end.length - 1) ?? '/') === '/',
      );
      if (isIt)
        return [
          { product, version: releaseIn(tag) ? (tag ?? '') : (label('version') ?? tag ?? ''), path, part: 'value' },
        ];
    }
    const version = names.includes(name) ? label('version') : undefined;
    return version ? [{ product, version, path: ['metadata', 'labels'] }] : [];
  });
}

function bridge(product: Product, release: Release, { from, target }: RuleContext): string {
  const [both, later] = [
    lowestSupporting(product, [from, target], release),
    lowestSupporting(product, [target], release),
  ];
  if (both) return `Move to ${product.title} ${both} first: it is the lowest that runs on both ${from} and ${target}.`;
  if (later)
    return `No release runs on both ${from} and ${target}, so upgrade in steps; ${product.title} ${later} is the lowest for ${target}.`;
  return `No known release of ${product.title} from ${release} on lists ${target}.`;
}

/** An add-on in the input, held against the Kubernetes target. */
export const installedSupport: Rule = (subject, _, context) => {
  const { upgrade, products, target } = context;
  const found = upgrade.to[KUBERNETES]
    ? sightings(subject, products).filter(({ product }) => !upgrade.to[product.name])
    : [];
  return found.flatMap(({ product, version, ...place }): Hit[] => {
    const tagged = releaseIn(version);
    const release =
      product.recognisedBy?.versions?.[tagged ?? ''] ?? (product.recognisedBy?.versions ? undefined : tagged);
    const hit = standing(product, release ?? `of version ${code(version)}`, target);
    if (!hit) return [];
    const evidence = release ? { addOn: { product: product.name, release } } : {};
    return [
      { ...place, ...hit, evidence, ...(release && !hit.history && { advice: bridge(product, release, context) }) },
    ];
  });
};

/** An add-on's own target, held against the Kubernetes release that it will run on. */
export const targetSupport: Rule<undefined, Platform> = ({ value: { release: running } }, _, { upgrade, products }) =>
  products.flatMap((product): Hit[] => {
    const [release, kubernetes] = [upgrade.to[product.name], upgrade.to[KUBERNETES] ?? running];
    if (!release || !product.runsOn) return [];
    const what = `whether ${product.title} ${release} runs on the cluster`;
    const unchecked = {
      what,
      reason: "the cluster's version is unknown",
      remedy: 'add --from VERSION, or saved output of `kubectl version`',
    };
    const hit = kubernetes ? standing(product, release, kubernetes) : { what, unchecked };
    return hit && !hit.history ? [{ path: [], ...hit }] : [];
  });

export const skippedReleases: Rule<undefined, Platform> = (_subject, _, { upgrade, products }) =>
  products.flatMap(({ name, title, longestStep }): Hit[] => {
    const [from, to] = [upgrade.from[name], upgrade.to[name]];
    if (!from || !to || !longestStep || minorsApart(from, to) <= longestStep.minors) return [];
    const message = `${title} ${from} to ${to} is more than the ${longestStep.minors} minor releases that one upgrade may span`;
    return [{ path: [], what: title, message, sources: [longestStep.source] }];
  });

export interface VersionRangeParams {
  paths: string[];
  /** The product, as a message names it. */
  manager: string;
  /** By release of the product, the Kubernetes releases that it can manage. */
  ranges: Record<Release, string>;
}

/** A Kubernetes version that an object asks for. */
export const versionRange: Rule<VersionRangeParams> = ({ value }, { paths, manager, ranges }, { target }) =>
  select(value, ...paths).flatMap(({ path, value: version }): Hit[] => {
    const [release, range] = [releaseIn(String(version)), ranges[target]];
    if (!release || !range || isWithin(release, range)) return [];
    const isOld = isBefore(release, range.split('-')[0] ?? '');
    const what = `Kubernetes ${release}, where ${manager} ${target} manages ${describeRange(range)},`;
    return [{ path, part: 'value', what, ...(isOld && { advice: 'Upgrade this cluster first.' }) }];
  });
