import { KUBERNETES, type Product } from '../model/change.ts';
import { ALWAYS } from '../model/history.ts';
import { isBefore, type Release } from '../model/release.ts';
import type { Upgrade } from '../model/report.ts';
import type { Subject } from '../model/subject.ts';
import type { Span } from './judge.ts';

const latestUpTo = (releases: readonly Release[], target: Release | undefined): Release | undefined =>
  releases.findLast((release) => target !== undefined && !isBefore(target, release));

/** A product's part of the upgrade. With no target of its own, it may follow the product that it comes with. */
export function spanOf(product: Product, upgrade: Upgrade): { span: Span; doubt?: Subject['doubt'] } | undefined {
  const { name, title, releases, comesWith } = product;
  if (releases.length === 0) {
    const [from = ALWAYS, to = ALWAYS] = [upgrade.from[KUBERNETES], upgrade.to[KUBERNETES]];
    return { span: { product: name, prefix: '', from, to, isFromAssumed: true, isTimeless: true } };
  }
  const guide = upgrade.to[name] ? undefined : comesWith;
  const leader = guide?.product ?? name;
  const [from, target] = [upgrade.from[leader], upgrade.to[leader]].map((release) =>
    guide ? guide.releases[latestUpTo(Object.keys(guide.releases), release) ?? ''] : release,
  );
  if (!target) return undefined;
  const span = {
    product: name,
    prefix: name === KUBERNETES ? '' : `${title} `,
    from: from ?? releases[0] ?? target,
    to: latestUpTo(releases, target) ?? target,
    isFromAssumed: upgrade.assumed.from.includes(leader),
  };
  return { span, ...(guide && { doubt: { atMost: 'warning', because: guide.because.replace('{release}', target) } }) };
}
