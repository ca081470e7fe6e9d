import type { Stretch } from '../model/location.ts';
import { skipBlank } from './build-tree.ts';

// `---` and `...` lines, and directives before a `---`. Byte order marks turn up inside files that were joined with `cat`.
const SEPARATOR = /^(?<![\u2028\u2029])(?:\uFEFF?(?:%(?:YAML|TAG) .*\r?\n)*(?:---|\.\.\.)(?=\s|$)|\uFEFF)/gm;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;

/** Splits JSON objects that follow each other, as `jq` prints them. */
function splitJson(text: string, { start, end }: Stretch): Stretch[] {
  if (!/\}\s*(?:\{\s*["}]|#)/.test(text.slice(start, end))) return [{ start, end }];
  const ranges: Stretch[] = [];
  let from = start;
  let depth = 0;
  for (const token of text.slice(start, end).matchAll(JSON_TOKEN)) {
    if (token[0] === '{') depth++;
    if (token[0] !== '}' || --depth !== 0) continue;
    const next = skipBlank(text, start + token.index + 1);
    if (next >= end || text[next] !== '{') break;
    ranges.push({ start: from, end: next });
    from = next;
  }
  return [...ranges, { start: from, end }];
}

/** Finds the documents of a file before any is parsed, so that a broken one hides no other. Empty ones are left out. */
export function splitDocuments(text: string): Stretch[] {
  const ranges: Stretch[] = [];
  let start = 0;
  for (const separator of text.matchAll(SEPARATOR)) {
    ranges.push({ start, end: separator.index });
    start = separator.index + separator[0].length;
  }
  ranges.push({ start, end: text.length });
  return ranges.flatMap((range) => {
    const content = skipBlank(text, range.start);
    if (content >= range.end) return [];
    return text[content] === '{' && /^\{\s*"/.test(text.slice(content, content + 100))
      ? splitJson(text, range)
      : [range];
  });
}
