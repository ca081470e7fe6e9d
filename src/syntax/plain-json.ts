import { childrenOf } from '../model/value.ts';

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
  try {
    const value: unknown = JSON.parse(text);
    // Every key ends so, unless it ends in a backslash. Text in a string seldom does.
    const written = text.match(/(?:[^\\]|\\\\)":/g)?.length;
    return countKeys(value, 0) === written ? value : undefined;
  } catch {
    return undefined;
  }
}
