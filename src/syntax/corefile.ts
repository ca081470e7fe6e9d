import { MAX_DEPTH } from '../model/limits.ts';
import type { Stretch } from '../model/location.ts';
import { SyntaxProblem } from './syntax-problem.ts';

export interface Token extends Stretch {
  text: string;
}

/** A server block, a plugin in it, or an option of that. */
export interface Directive extends Stretch {
  tokens: Token[];
  block?: Directive[];
}

// A brace is a token only if it stands alone: `{$PORT}` and `{remote}` are words.
const TOKEN = /#[^\r\n]*|"(?:[^"\\]|\\.)*"|[^\s#]+|\n/gs;

/** Throws a `SyntaxProblem`. */
export function parseCorefile(text: string): Directive[] {
  const root: Directive = { start: 0, end: 0, tokens: [], block: [] };
  const open = [root];
  let current: Directive | undefined;
  for (const { 0: word, index: start } of text.matchAll(TOKEN)) {
    const [end, siblings = []] = [start + word.length, open.at(-1)?.block];
    if (word === '\n') current = undefined;
    else if (word === '{') {
      const holder = current ?? siblings.at(-1);
      if (!holder || holder.block) throw new SyntaxProblem('a `{` follows no name', start);
      if (open.push(Object.assign(holder, { block: [] })) > MAX_DEPTH)
        throw new SyntaxProblem(`nested deeper than ${MAX_DEPTH} levels`, start);
      current = undefined;
    } else if (word === '}') {
      if (open.length === 1) throw new SyntaxProblem('a `}` closes no block', start);
      Object.assign(open.pop() ?? root, { end });
      current = undefined;
    } else if (!word.startsWith('#')) {
      if (!current) siblings.push({ start, end, tokens: [] });
      current = siblings.at(-1) ?? root;
      current.tokens.push({ text: word, start, end });
      current.end = end;
    }
  }
  if (open.length > 1) throw new SyntaxProblem('a block is never closed', open.at(-1)?.start ?? 0);
  return root.block ?? [];
}
