import type { Product } from '../model/change.ts';
import { isBefore, isWithin, type Release } from '../model/release.ts';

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
