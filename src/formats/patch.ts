import { structuredPatch } from 'diff';

/** Quotes a path as git does when it holds a character that would end it. */
function quote(path: string): string {
  const escaped = (character: string): string => `\\${character.charCodeAt(0).toString(8).padStart(3, '0')}`;
  return /["\\\p{Cc}]/u.test(path) ? `"${path.replace(/["\\]|[^ -~\u0080-\uffff]/g, escaped)}"` : path;
}

/** A patch that `git apply` takes. `path` is relative, with forward slashes. */
export function patch(path: string, before: string, after: string): string {
  // git needs a line of context, but more could reach into a Secret beside the change.
  const context = /\bSecret\b/.test(before) ? 1 : 3;
  const { hunks } = structuredPatch('', '', before, after, '', '', { context });
  const end = path.includes(' ') ? '\t' : '';
  const lines = hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
    ...hunk.lines,
  ]);
  return `--- ${quote(`a/${path}`)}${end}\n+++ ${quote(`b/${path}`)}${end}\n${lines.join('\n')}\n`;
}
