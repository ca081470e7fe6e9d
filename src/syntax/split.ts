import type { Stretch } from '../model/location.ts';
import { skipBlank } from './build-tree.ts';

// `---` and `...` lines, and directives before a `---`. Byte order marks turn up inside files that were joined with `cat`.
const SEPARATOR = /^(?<![\u2028\u2029])(?:\uFEFF?(?:%(?:YAML|TAG) .*\r?\n)*(?:---|\.\.\.)(?=\s|$)|\uFEFF)/gm;
const MAY_HOLD_SEVERAL = /\}\s*(?:\{\s*["}]|#)/;
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;

/** Splits JSON objects that follow each other, as `jq` prints them. */
function* splitJson(text: string, { start, end }: Stretch): Generator<Stretch> {
  const whole = text.slice(start, end);
  let [from, depth] = [start, 0];
  for (const token of MAY_HOLD_SEVERAL.test(whole) ? whole.matchAll(JSON_TOKEN) : []) {
    if (token[0] === '{') depth++;
    if (token[0] !== '}' || --depth !== 0) continue;
    const next = skipBlank(text, start + token.index + 1);
    if (next >= end || text[next] !== '{') break;
    yield { start: from, end: next };
    from = next;
  }
  yield { start: from, end };
}

function between(text: string, start: number, end: number): Iterable<Stretch> {
  const content = skipBlank(text, start);
  if (content >= end) return [];
  const isJson = text[content] === '{' && /^\{\s*"/.test(text.slice(content, content + 100));
  return isJson ? splitJson(text, { start, end }) : [{ start, end }];
}

/** Finds the documents of a file with no parser, so that a broken one hides no other. Empty ones are left out. */
export function* splitDocuments(text: string): Generator<Stretch> {
  let start = 0;
  for (const separator of text.matchAll(SEPARATOR)) {
    yield* between(text, start, separator.index);
    start = separator.index + separator[0].length;
  }
  yield* between(text, start, text.length);
}

export function documentTexts(text: string): string[] {
  return Array.from(splitDocuments(text), ({ start, end }) => text.slice(start, end));
}
