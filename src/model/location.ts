import type { Location } from './report.ts';
import { compareText } from './words.ts';

export function compareLocations(a: Location | undefined, b: Location | undefined): number {
  return (
    compareText(a?.file ?? '', b?.file ?? '') ||
    (a?.line ?? 0) - (b?.line ?? 0) ||
    (a?.column ?? 0) - (b?.column ?? 0) ||
    compareText(a?.trail?.join() ?? '', b?.trail?.join() ?? '')
  );
}

/** `file` always names something on disk, so a place in an archive goes into the trail. */
export function inArchive(archive: string | undefined, location: Location): Location {
  if (archive === undefined || location.file === archive) return location;
  const { file, line, trail = [] } = location;
  return { file: archive, trail: [line === undefined ? file : `${file}:${line}`, ...trail] };
}

/** Offsets in a text. */
export interface Stretch {
  start: number;
  end: number;
}

/** What stands for the command line where a report names a file. */
export const ARGUMENTS = '(arguments)';

/** The first of some stretches, which are in order and apart, that has an offset in common with another. */
export function firstMeeting<One extends Stretch>(sorted: readonly One[], { start, end }: Stretch): One | undefined {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] as One).end <= start) low = middle + 1;
    else high = middle;
  }
  const found = sorted[low];
  return found && found.start < end ? found : undefined;
}
