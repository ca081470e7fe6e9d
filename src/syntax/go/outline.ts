import type { Stretch } from '../../model/parsers.ts';

export interface Outline {
  /** The top-level declarations, without the comments between them. */
  declarations: Stretch[];
  problem?: { message: string; offset: number };
}

const LANDMARK = /[{}()[\]"'`]|\/[/*]|\n(?:<{7}|>{7}) /g;
const TOP_LEVEL = /[{}()[\]"'`;\n]|\/[/*]|[^\s{}()[\]"'`;/]+|\//g;
const ENDS: Record<string, RegExp> = {
  '"': /(?:[^"\\\n]|\\.)*"/y,
  "'": /(?:[^'\\\n]|\\.)*'/y,
  '`': /[^`]*`/y,
  '//': /[^\n]*/y,
  '/*': /.*?\*\//sy,
};
const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']' };
const KEYWORD = /^(?:package|import|func|type|var|const)$/;

/** Splits a file into declarations by its brackets alone, so that only those of interest need be parsed. */
export function outline(text: string): Outline {
  const declarations: Stretch[] = [];
  const expected: string[] = [];
  const failure = (message: string, offset: number): Outline => ({ declarations, problem: { message, offset } });
  let current: Stretch | undefined;
  for (let index = 0; ; ) {
    const scanner = expected.length > 0 ? LANDMARK : TOP_LEVEL;
    scanner.lastIndex = index;
    const token = scanner.exec(text)?.[0];
    if (token === undefined) break;
    index = scanner.lastIndex;
    const start = index - token.length;
    if (token === '\n' || token === ';') {
      // After an operator or a comma, the declaration goes on.
      if (current && !/[-=,+*/|&.<>^%]/.test(text[current.end - 1] ?? '')) current = undefined;
      continue;
    }
    const ending = token.length <= 2 ? ENDS[token] : undefined;
    if (ending) {
      ending.lastIndex = index;
      if (!ending.test(text)) return failure('a string or a comment is not closed', start);
      index = ending.lastIndex;
      if (token[0] === '/') continue;
    } else if (token[0] === '\n') return failure('it holds a merge conflict', start + 1);
    else if (token.length === 1 && token in CLOSERS) expected.push(CLOSERS[token] as string);
    else if ('})]'.includes(token) && expected.pop() !== token) return failure(`a \`${token}\` closes nothing`, start);
    if (current) current.end = index;
    else if (!KEYWORD.test(token) || (token === 'package') !== (declarations.length === 0))
      return failure(`${declarations.length > 0 ? 'a declaration' : '`package`'} was expected`, start);
    else {
      current = { start, end: index };
      declarations.push(current);
    }
  }
  if (expected.length > 0) return failure(`a \`${expected.at(-1)}\` is missing`, current?.start ?? 0);
  return declarations.length > 0 ? { declarations } : failure('`package` was expected', 0);
}
