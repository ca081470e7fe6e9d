import type { Product } from '../model/change.ts';
import { isBefore, type Release } from '../model/release.ts';

/** Whether a release lies in a range written `1.24-1.31`, `1.25+` or `1.25`. */
export function isWithin(release: Release, range: string): boolean {
  const [first = '', last = first] = range.replace('+', '').split('-');
  return !isBefore(release, first) && (range.endsWith('+') || !isBefore(last, release));
}

export const describeRange = (range: string): string => range.replace('-', ' to ').replace('+', ' and later');

/** The oldest release of a product, from `least` on, that runs on all of these Kubernetes releases. */
export function lowestSupporting(
  { runsOn }: Product,
  kubernetes: readonly Release[],
  least?: Release,
): Release | undefined {
  return Object.entries(runsOn?.kubernetes ?? {}).find(
    ([release, range]) => !(least && isBefore(release, least)) && kubernetes.every((one) => isWithin(one, range)),
  )?.[0];
}
