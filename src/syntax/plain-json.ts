import { childrenOf, parseJson } from '../model/value.ts';
import type { Collection, Node, Scalar, Tree } from './tree.ts';

const MAX_DEPTH = 100;

function countKeys(value: unknown, depth: number): number {
  if (depth > MAX_DEPTH) return Number.NaN;
  let count = 0;
  for (const [key, child] of childrenOf(value))
    count += Number(typeof key === 'string') + (typeof child === 'object' ? countKeys(child, depth + 1) : 0);
  return count;
}

/** Nothing unless the text is JSON that is sure to repeat no key, which `JSON.parse` would not tell. */
export function readPlainJson(text: string): unknown {
  if (!/^\s*\{\s*"/.test(text) || /"\s+:/.test(text)) return undefined;
  const value = parseJson(text);
  if (value === undefined) return undefined;
  // Every key ends so, unless it ends in a backslash. Text in a string seldom does.
  const written = text.match(/(?:[^\\]|\\\\)":/g)?.length;
  return countKeys(value, 0) === written ? value : undefined;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s,:{}[\]]+/g;

/** For text that `readPlainJson` took. */
export function jsonTree(text: string): Tree {
  const open: Collection[] = [{ kind: 'sequence', flow: true, start: 0, end: 0, entries: [] }];
  let key: Scalar | undefined;
  for (const { 0: token, index: start } of text.matchAll(TOKEN)) {
    const [parent, end] = [open.at(-1) as Collection, start + token.length];
    if (token === '}' || token === ']') {
      (open.pop() as Collection).end = end;
      continue;
    }
    const kind = token === '{' ? 'mapping' : token === '[' ? 'sequence' : undefined;
    const value: Node = kind
      ? { kind, flow: true, start, end, entries: [] }
      : { kind: 'scalar', start, end, value: JSON.parse(token) };
    if (value.kind !== 'scalar') open.push(value);
    else if (parent.kind === 'mapping' && !key) {
      key = value;
      continue;
    }
    parent.entries.push(
      key ? { start: key.start, key, name: String(key.value), merges: false, value } : { start, merges: false, value },
    );
    key = undefined;
  }
  return { text, root: open[0]?.entries[0]?.value as Node, usesAnchors: false };
}
