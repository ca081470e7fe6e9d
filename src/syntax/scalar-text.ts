import { diffArrays, diffWordsWithSpace } from 'diff';
import { valueAt } from '../model/value.ts';
import { lineEnd } from './lines.ts';
import { tryParse } from './parse.ts';
import type { Scalar } from './tree.ts';

const BACKSLASH = 0x5c;
const QUOTE = 0x27;
const ESCAPE = /\\(?:x..|u....|U.{8}|.)/y;
const FOLD = /(?:[ \t\r\n]|\\\r?\n)*/y;
const PLAIN_FOLD = /[ \t\r\n]*/y;

function widthAt(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0].length ?? 0;
}

/** Where each character of a string's value is written, and then where it ends. White space is only roughly placed. */
export function writtenOffsets(text: string, { start, value }: Scalar): Uint32Array {
  const style = text[start] ?? '';
  const offsets = new Uint32Array(String(value).length + 1);
  let index = 0;
  let at = '|>'.includes(style) ? lineEnd(text, start) : start + Number(`"'`.includes(style));
  for (const string = String(value); index < string.length; ) {
    const code = string.charCodeAt(index);
    // Nearly all of a string is written as it is.
    if (code === text.charCodeAt(at) && code !== BACKSLASH && code !== QUOTE) {
      offsets[index++] = at++;
      continue;
    }
    const character = String.fromCodePoint(string.codePointAt(index) ?? 0);
    const isSpace = character <= ' ' && ' \t\r\n'.includes(character);
    if (!isSpace && (text[at] !== character || character === '\\'))
      at += widthAt(style === '"' ? FOLD : PLAIN_FOLD, text, at);
    for (let unit = 0; unit < character.length; unit++) offsets[index++] = at;
    if (style === '"' && text[at] === '\\') {
      // JSON writes a character beyond 16 bits as two escapes.
      const escapes = text[at + 1] === 'u' ? character.length : 1;
      at += widthAt(ESCAPE, text, at) * escapes;
    } else if (!isSpace || text[at] === character || /\s/.test(text[at] ?? ''))
      at += style === "'" && character === "'" ? 2 : character.length;
  }
  offsets[index] = at;
  return offsets;
}

function editLines(raw: string, before: string, after: string): string {
  const lineBreak = /\r\n?|\n/.exec(raw)?.[0] ?? '\n';
  const [header = '', ...written] = raw.split(/\r\n?|\n/);
  const linesOf = (value: string): string[] => value.replace(/\n$/, '').split('\n');
  const old = linesOf(before);
  const first = old.findIndex(Boolean);
  const indent = ' '.repeat(Math.max(0, (written[first]?.length ?? 0) - (old[first]?.length ?? 0)));
  const lines = diffArrays(old, linesOf(after)).flatMap(({ added, removed, value }) => {
    if (added) return value.map((line) => line && indent + line);
    const kept = written.splice(0, value.length);
    return removed ? [] : kept;
  });
  return [header, ...lines].join(lineBreak);
}

function editWords(text: string, node: Scalar, before: string, after: string): string {
  const offsets = writtenOffsets(text, node);
  const style = text[node.start];
  const escaped = (words: string): string =>
    style === '"' ? JSON.stringify(words).slice(1, -1) : style === "'" ? words.replaceAll("'", "''") : words;
  let [result, copied, index] = ['', node.start, 0];
  for (const { added, removed, value } of diffWordsWithSpace(before, after)) {
    const from = Math.min(offsets[index] ?? 0, node.end);
    if (!added) index += value.length;
    if (!added && !removed) continue;
    result += text.slice(copied, from) + (added ? escaped(value) : '');
    copied = Math.min(offsets[index] ?? 0, node.end);
  }
  return result + text.slice(copied, node.end);
}

/** A string's text with only the changed words or lines rewritten, if its style can hold the new value. */
export function editString(text: string, node: Scalar, after: unknown): string | undefined {
  const before = node.value;
  if (typeof before !== 'string' || typeof after !== 'string' || before === '') return undefined;
  const raw = text.slice(node.start, node.end);
  // In a flow collection these would end a plain scalar.
  if (!/^["'|>]/.test(raw) && /[,[\]{}]/.test(after) && !/[,[\]{}]/.test(before)) return undefined;
  const edited = raw[0] === '|' ? editLines(raw, before, after) : editWords(text, node, before, after);
  const parsed = tryParse(`key: ${edited}\n`);
  return valueAt(parsed, 'value', 'key') === after ? edited : undefined;
}
