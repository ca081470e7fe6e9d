import { KUBERNETES, type Product } from '../../model/change.ts';
import type { Hop } from '../../model/plan.ts';
import { describeRange, isBefore, isWithin, type Release } from '../../model/release.ts';
import type { Upgrade } from '../../model/report.ts';

/** The hops of each product that has a target of its own, rather than one that a distribution gives it. */
export function hopsOf(upgrade: Upgrade, products: readonly Product[]): Map<Product, Hop[]> {
  const targeted = products.filter(({ name }) => upgrade.to[name]);
  const leading = targeted.filter(({ name }) => !targeted.some(({ ships }) => ships?.product === name));
  return new Map(
    leading.map((product) => {
      const { name, title, releases } = product;
      const [start = '', target = ''] = [upgrade.from[name], upgrade.to[name]];
      const stops = [start, ...releases.filter((release) => isBefore(start, release) && !isBefore(target, release))];
      return [product, stops.slice(1).map((to, index) => ({ product: name, title, from: stops[index] ?? start, to }))];
    }),
  );
}

/** An add-on on its way. One with no target moves only when it must. */
class AddOn {
  constructor(
    readonly product: Product,
    public release: Release,
    private readonly target: Release | undefined,
  ) {}

  private range(release: Release | undefined): string | undefined {
    return this.product.runsOn?.kubernetes[release ?? ''];
  }

  get next(): Release | undefined {
    return this.product.releases.find(
      (one) => isBefore(this.release, one) && !(this.target && isBefore(this.target, one)),
    );
  }

  /** A release whose range is unknown is not held against the plan. */
  isTooOldFor(kubernetes: Release): boolean {
    const range = this.range(this.release);
    return range !== undefined && !isWithin(kubernetes, range) && !this.needsNewer(kubernetes, this.release);
  }

  needsNewer(kubernetes: Release | undefined, release = this.next): boolean {
    const range = this.range(release);
    return range !== undefined && kubernetes !== undefined && isBefore(kubernetes, range.split(/[-+]/)[0] ?? '');
  }

  describe(release = this.release): string {
    return `${this.product.title} ${release} runs on Kubernetes ${describeRange(this.range(release) ?? '')}`;
  }

  advance(kubernetes?: Release): Hop {
    const { name, title } = this.product;
    const because =
      this.target || !kubernetes ? {} : { because: `${this.describe()}, and the cluster goes to ${kubernetes}` };
    const hop = { product: name, title, from: this.release, to: this.next ?? this.release, ...because };
    this.release = hop.to;
    return hop;
  }
}

/**
 * Puts each add-on's hops as late as its range allows. Ranges only move forward with releases, so if this finds no
 * order, there is none. The hops are listed even so, each as near to its range as it can be.
 */
export function orderHops(
  hops: ReadonlyMap<Product, Hop[]>,
  installed: readonly (readonly [Product, Release])[],
  running: Release | undefined,
): { ordered: Hop[]; conflicts: string[] } {
  const isPlatform = ({ name, ships }: Product): boolean => name === KUBERNETES || ships?.product === KUBERNETES;
  const [platform, platformHops = []] = [...hops].find(([product]) => isPlatform(product)) ?? [];
  const targeted = [...hops].flatMap(([product, [first, ...rest]]) =>
    first && !isPlatform(product) ? [new AddOn(product, first.from, (rest.at(-1) ?? first).to)] : [],
  );
  const addOns = [...targeted, ...installed.map(([product, release]) => new AddOn(product, release, undefined))];
  const ordered: Hop[] = [];
  const conflicts = new Map<AddOn, string>();
  let current = running;
  for (const hop of platformHops) {
    const coming = platform?.ships?.releases[hop.to] ?? hop.to;
    for (const addOn of addOns) {
      while (addOn.isTooOldFor(coming) && addOn.next && !addOn.needsNewer(current)) ordered.push(addOn.advance(coming));
      if (!addOn.isTooOldFor(coming) || conflicts.has(addOn)) continue;
      const obstacle = addOn.next ? `and ${addOn.describe(addOn.next)}` : 'and no later release is known or wanted';
      conflicts.set(addOn, `${addOn.describe()}, ${obstacle}, so none covers the step from ${current} to ${coming}`);
    }
    ordered.push(hop);
    current = coming;
  }
  for (const addOn of addOns) {
    const isDue = (): boolean =>
      targeted.includes(addOn) ||
      (platformHops.length > 0 && addOn.isTooOldFor(current ?? '') && !addOn.needsNewer(current));
    while (addOn.next && isDue()) {
      if (addOn.needsNewer(current) && !conflicts.has(addOn))
        conflicts.set(addOn, `${addOn.describe(addOn.next)}, but the cluster stays at ${current}`);
      ordered.push(addOn.advance(current));
    }
  }
  return { ordered, conflicts: [...conflicts.values()] };
}
