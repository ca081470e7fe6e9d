import type { Splice } from '../model/draft.ts';
import { formatPath } from '../model/value.ts';

const meet = (a: Splice, b: Splice): boolean => a.start === b.start || (a.start < b.end && b.start < a.end);
const isSame = (a: Splice, b: Splice): boolean => a.start === b.start && a.end === b.end && a.text === b.text;

/** Splices that can all be made at once, as none meets another. */
export class Splices {
  private readonly byString = new Map<string, Splice[]>();

  get isEmpty(): boolean {
    return this.byString.size === 0;
  }

  /** Takes all of them or none, and says which. Two fixes may ask for the same splice. */
  add(splices: readonly Splice[]): boolean {
    const taken = ({ path }: Splice): Splice[] => this.byString.get(formatPath(path)) ?? [];
    const fresh = splices.filter((splice) => !taken(splice).some((other) => isSame(splice, other)));
    if (fresh.some((splice) => taken(splice).some((other) => meet(splice, other)))) return false;
    for (const splice of fresh) this.byString.set(formatPath(splice.path), [...taken(splice), splice]);
    return true;
  }

  /** In the order in which each leaves the offsets of the rest as they are. */
  lastFirst(): Splice[] {
    return [...this.byString.values()].flatMap((own) => own.toSorted((a, b) => b.start - a.start));
  }
}
