import { remembered } from './collections.ts';

/** A major and minor version, such as `1.30`. Always a string: as a number it would equal 1.3. */
export type Release = string;

/** Product name to release. */
export type Versions = Readonly<Record<string, Release>>;

const ordinal = remembered((release) => {
  const dot = release.indexOf('.');
  return Number(release.slice(0, dot)) * 1e6 + Number(release.slice(dot + 1));
});

export function compareReleases(a: Release, b: Release): number {
  return ordinal(a) - ordinal(b);
}

export function isBefore(a: Release, b: Release): boolean {
  return compareReleases(a, b) < 0;
}

/** Reads `1.10-1.15 1.18 1.20+` as a list of the `known` releases. */
export function expandRanges(ranges: string, known: readonly Release[]): Release[] {
  return ranges
    .split(' ')
    .filter(Boolean)
    .flatMap((range) => {
      const [first = '', last = first] = range.replace('+', '').split('-');
      return known.slice(known.indexOf(first), range.endsWith('+') ? undefined : known.indexOf(last) + 1);
    });
}

/** The reverse of `expandRanges`. A run that reaches the newest release stays open, so a new release changes few lines. */
export function compactRanges(releases: ReadonlySet<Release>, known: readonly Release[]): string {
  const runs: string[] = [];
  let first: Release | undefined;
  for (const [index, release] of known.entries()) {
    if (!releases.has(release)) continue;
    first ??= release;
    const next = known[index + 1];
    if (next !== undefined && releases.has(next)) continue;
    if (next === undefined) runs.push(`${first}+`);
    else runs.push(first === release ? first : `${first}-${release}`);
    first = undefined;
  }
  return runs.join(' ');
}

/** Within one major version. */
export function minorsApart(from: Release, to: Release): number {
  return ordinal(to) - ordinal(from);
}

/** The release of a version such as `v1.25.3-eks-1`. */
export function releaseIn(version: string | undefined): Release | undefined {
  return /^v?(\d+\.\d+)/.exec(version ?? '')?.[1];
}

/** Whether a release lies in a range written `1.24-1.31`, `1.25+` or `1.25`. */
export function isWithin(release: Release, range: string): boolean {
  const [first = '', last = first] = range.replace('+', '').split('-');
  return !isBefore(release, first) && (range.endsWith('+') || !isBefore(last, release));
}

export const describeRange = (range: string): string => range.replace('-', ' to ').replace('+', ' and later');
