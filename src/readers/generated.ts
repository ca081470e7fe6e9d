import { draftOf, type Edit } from '../model/draft.ts';
import { previewOf } from '../model/preview.ts';
import type { Document, Restriction } from '../model/subject.ts';

/** The document's text with the edits made, if its layout allows them. */
export function withEdits(document: Document, edits: readonly Edit[]): string | undefined {
  try {
    return document.rewrite(draftOf(document.value, edits));
  } catch {
    return undefined;
  }
}

/** A fix that cannot be written to the source of a generated document, with the lines of the output that must change. */
export function byHand(caveat: string, before: string, after: string | undefined): Restriction {
  const preview = previewOf(before, after ?? before);
  return { applicability: 'manual', caveat, ...(preview && { preview }) };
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
