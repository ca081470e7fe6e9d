import { diffLines } from 'diff';
import { Draft, type Edit } from '../model/draft.ts';
import type { Document, Restriction } from '../model/subject.ts';

const PREVIEW_LINES = 40;

/** The document's text with the edits made, if its layout allows them. */
export function withEdits(document: Document, edits: readonly Edit[]): string | undefined {
  try {
    const draft = new Draft(document.value, []);
    for (const edit of edits) draft.apply(edit);
    return document.rewrite(draft);
  } catch {
    return undefined;
  }
}

/** A fix that cannot be written to the source of a generated document, with the lines of the output that must change. */
export function byHand(caveat: string, before: string, after: string | undefined): Restriction {
  const changes = diffLines(before, after ?? before, { maxEditLength: 2000 }) ?? [];
  const lines = changes
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) =>
      value
        .replace(/\n$/, '')
        .split('\n')
        .map((line) => (added ? '+' : '-') + line),
    )
    // A line with several values may hold a secret beside the one that changes.
    .map((line) => (/,|^.{200}/.test(line) ? line.replace(/^([^:,]{0,200}:?).*/s, '$1 …') : line));
  const shown = lines.length > PREVIEW_LINES ? [...lines.slice(0, PREVIEW_LINES), '…'] : lines;
  return { applicability: 'manual', caveat, ...(lines.length > 0 && { preview: shown.join('\n') }) };
}

/** The most candidates for which `holds` is true together. Halving keeps the number of trials small. */
export async function provable<Candidate>(
  candidates: readonly Candidate[],
  holds: (some: readonly Candidate[]) => Promise<boolean>,
  accepted: readonly Candidate[] = [],
): Promise<readonly Candidate[]> {
  if (candidates.length === 0) return accepted;
  const all = [...accepted, ...candidates];
  if (await holds(all)) return all;
  if (candidates.length === 1) return accepted;
  const half = candidates.length >> 1;
  return provable(candidates.slice(half), holds, await provable(candidates.slice(0, half), holds, accepted));
}
