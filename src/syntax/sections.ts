import { type Path, valueAt } from '../model/value.ts';
import { skipBlank } from './build-tree.ts';

/** One mapping entry of a document, as text that can be parsed alone. */
export interface Section {
  text: string;
  offset: number;
}

const NEXT_TOP_KEY = /\n[^\s#-]/g;

/** The entry of a top-level key. */
export function topSection(text: string, key: string): Section | undefined {
  if (!/^\w+$/.test(key)) return undefined;
  const offset = text.startsWith(`${key}:`) ? 0 : text.indexOf(`\n${key}:`) + 1;
  // In a flow mapping, or if it is written twice, a key in the first column need not be at the top level.
  if (!text.startsWith(`${key}:`, offset) || /^[{[]/.test(text[skipBlank(text, 0)] ?? '')) return undefined;
  NEXT_TOP_KEY.lastIndex = offset;
  const end = NEXT_TOP_KEY.exec(text)?.index ?? text.length;
  return text.includes(`\n${key}:`, end) ? undefined : { text: text.slice(offset, end), offset };
}

/** The line of a path's last key, if it holds just that key and a word, and the key is written nowhere else. */
export function lineSection(text: string, root: unknown, path: Path): Section | undefined {
  const [key, value] = [path.at(-1), valueAt(root, ...path)];
  if (typeof key !== 'string' || typeof value !== 'string' || !/^\w+ [\w./-]+(?::[\w.-]+)?$/.test(`${key} ${value}`))
    return undefined;
  const start = text.indexOf(key);
  const line = `${key}: ${value}`;
  return text.startsWith(line, start) && !text.includes(key, start + 1) ? { text: line, offset: start } : undefined;
}
