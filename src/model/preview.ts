import { diffLines } from 'diff';

const PREVIEW_LINES = 40;
const MAX_EDITS = 2000;
/** One key with at most one value, or one item of a list. */
const SINGLE = /^[\s-]*(?:[\w./"'-]+:)?\s*[^\s,]{0,120},?\s*$/;

/** The lines that differ, as in a diff. Of a line with several values only the words that change are shown: the others may be secret. */
export function previewOf(before: string, after: string): string {
  const changes = diffLines(before, after, { maxEditLength: MAX_EDITS });
  if (!changes) return '… too many lines to show';
  const wordsOf = (text = ''): string[] => text.split(/[\s,{}[\]]+/);
  const lines = changes.flatMap(({ added, removed, value }, index) => {
    if (!added && !removed) return [];
    const counterpart = changes[added ? index - 1 : index + 1];
    const kept = new Set(
      counterpart?.added || counterpart?.removed ? wordsOf(counterpart.value) : wordsOf(added ? before : after),
    );
    const changed = (line: string): string =>
      `… ${wordsOf(line)
        .filter((word) => word && !kept.has(word))
        .join(' … ')
        .slice(0, 200)} …`;
    return value
      .replace(/\r?\n$/, '')
      .split(/\r?\n/)
      .map((line) => (added ? '+' : '-') + (SINGLE.test(line) ? line : changed(line)));
  });
  return (lines.length > PREVIEW_LINES ? [...lines.slice(0, PREVIEW_LINES), '…'] : lines).join('\n');
}
