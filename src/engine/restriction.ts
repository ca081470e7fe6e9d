import type { Fix, Hit } from '../model/change.ts';
import { draftOf, under } from '../model/draft.ts';
import { isBefore, type Release } from '../model/release.ts';
import type { Attempt, Document, Restriction, Subject } from '../model/subject.ts';
import { lift, outermost } from './nesting.ts';

function restrict(document: Document, attempt: Attempt): Restriction | undefined {
  const { within } = document;
  if (!within) return document.restrict?.(attempt);
  try {
    const draft = draftOf(document.value, attempt.edits);
    return restrict(within.holder.document, { ...attempt, path: within.path, edits: [lift(document, draft)] });
  } catch {
    return { applicability: 'manual', caveat: 'its YAML cannot be edited without changing something else' };
  }
}

/** What stands between a fix and the file that it would be written to. */
export function restrictionOf(
  { document, path, pin }: Subject,
  hit: Hit,
  fix: Fix,
  since?: Release,
): Restriction | undefined {
  if (fix.applicability === 'manual') return undefined;
  if (document.locked) return { applicability: 'manual', caveat: `the file is not edited, as ${document.locked}` };
  if (pin && since && isBefore(pin.release, since))
    return { applicability: 'manual', caveat: `first update ${pin.by}, as the result needs ${since}` };
  if (!outermost(document).restrict) return undefined;
  return restrict(document, {
    path: [...path, ...hit.path],
    edits: fix.edits.map((edit) => under(path, edit)),
    isUniform: fix.isUniform ?? false,
  });
}
