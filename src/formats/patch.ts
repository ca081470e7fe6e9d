import { diffLines } from 'diff';
import type { Stretch } from '../model/location.ts';

/** Quotes a path as git does when it holds a character that would end it. */
function quote(path: string): string {
  const escaped = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return /["\\\p{Cc}]/u.test(path) ? `"${path.replace(/["\\]|[^ -~\u0080-\uffff]/g, escaped)}"` : path;
}

/** Where documents start, and the items of a List in YAML or JSON. */
const SEAMS = [/(?<=\n)(?=---|- | {4,8}\{)/, /(?<=\n)(?=---)/];

/** A diff takes the square of its changes in time, so a long file is compared part by part. */
function partsOf(before: string, after: string): [string, string][] {
  for (const seam of SEAMS) {
    const [old, next] = [before.split(seam), after.split(seam)];
    if (old.length === next.length) return old.map((part, index) => [part, next[index] ?? '']);
  }
  return [[before, after]];
}

/** Every line, after its mark. */
function markedLines(before: string, after: string): string[] {
  const marked = (mark: string, text: string): string[] =>
    text
      .split(/(?<=\n)/)
      .map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`));
  return partsOf(before, after).flatMap(([old, next]) =>
    old === next
      ? marked(' ', old)
      : diffLines(old, next).flatMap(({ added, removed, value }) => marked(added ? '+' : removed ? '-' : ' ', value)),
  );
}

function hunksOf(lines: readonly string[], context: number): string[] {
  const hunks: Stretch[] = [];
  for (const [index, line] of lines.entries()) {
    if (line[0] === ' ') continue;
    const last = hunks.at(-1);
    if (last && last.end >= index - context) last.end = index + 1 + context;
    else hunks.push({ start: Math.max(0, index - context), end: index + 1 + context });
  }
  let [added, removed] = [0, 0];
  return hunks.map(({ start, end }) => {
    const own = lines.slice(start, end);
    const [plus = 0, minus = 0] = ['+', '-'].map((mark) => own.filter((line) => line[0] === mark).length);
    const head = `@@ -${start + 1 - added},${own.length - plus} +${start + 1 - removed},${own.length - minus} @@\n`;
    [added, removed] = [added + plus, removed + minus];
    return head + own.join('');
  });
}

/** A patch that `git apply` takes. `path` is relative, with forward slashes. */
export function patch(path: string, before: string, after: string): string {
  // git needs a line of context, but more could reach into a Secret beside the change.
  const hunks = hunksOf(markedLines(before, after), /\bSecret\b/.test(before) ? 1 : 3);
  const end = path.includes(' ') ? '\t' : '';
  return `--- ${quote(`a/${path}`)}${end}\n+++ ${quote(`b/${path}`)}${end}\n${hunks.join('')}`;
}
