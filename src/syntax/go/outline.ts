import type { Stretch } from '../../model/location.ts';
import { SHORTEST_FOLD } from './folds.ts';

export interface Outline {
  /** The top-level declarations, without the comments between them. */
  declarations: Stretch[];
  /** The pairs of braces that hold much, in the order in which they open. */
  braces: Stretch[];
  problem?: { message: string; offset: number } | undefined;
}

/** Only the last character of a match is looked at, which is a space for a merge marker. */
const LANDMARK = /[{}()[\]"'`/]|\n(?:<{7}|>{7}) /g;
const TOP_LEVEL = /[^ \t\r]/g;
const WORD = /\w*/y;
const ENDS = new Map([
  ['"', /(?:[^"\\\n]|\\.)*"/y],
  ["'", /(?:[^'\\\n]|\\.)*'/y],
  ['`', /[^`]*`/y],
  ['//', /[^\n]*/y],
  ['/*', /\*.*?\*\//sy],
]);
const KEYWORD = /^(?:package|import|func|type|var|const)$/;

const closerOf = (opener: string | undefined): string => (opener === '{' ? '}' : opener === '(' ? ')' : ']');

/** Splits a file into declarations by its brackets alone, so that only those of interest need be parsed. */
export function outline(text: string): Outline {
  const [declarations, braces, open]: [Stretch[], Stretch[], number[]] = [[], [], []];
  const result = (message?: string, offset = 0): Outline => ({
    declarations,
    braces: braces.sort((a, b) => a.start - b.start),
    problem: message ? { message, offset } : undefined,
  });
  let current: Stretch | undefined;
  for (let index = 0; ; ) {
    const scanner = open.length > 0 ? LANDMARK : TOP_LEVEL;
    scanner.lastIndex = index;
    if (!scanner.test(text)) break;
    index = scanner.lastIndex;
    const start = index - 1;
    const mark = text[start] as string;
    if (mark === '{' || mark === '(' || mark === '[') open.push(start);
    else if (mark === '}' || mark === ')' || mark === ']') {
      const opened = open.pop();
      if (opened === undefined || closerOf(text[opened]) !== mark) return result(`a \`${mark}\` closes nothing`, start);
      if (mark === '}' && index - opened >= SHORTEST_FOLD) braces.push({ start: opened, end: index });
    } else if (mark === ' ') return result('it holds a merge conflict', start);
    else if (mark === '\n' || mark === ';') {
      // After an operator or a comma, the declaration goes on.
      if (current && !'-=,+*/|&.<>^%'.includes(text[current.end - 1] as string)) current = undefined;
      continue;
    } else {
      const ending = ENDS.get(mark === '/' ? text.slice(start, index + 1) : mark) ?? WORD;
      ending.lastIndex = index;
      if (!ending.test(text)) return result('a string or a comment is not closed', start);
      index = ending.lastIndex;
      if (mark === '/' && ending !== WORD) continue;
    }
    if (current) {
      current.end = index;
      continue;
    }
    const word = text.slice(start, index);
    if (!KEYWORD.test(word) || (word === 'package') !== (declarations.length === 0))
      return result(`${declarations.length > 0 ? 'a declaration' : '`package`'} was expected`, start);
    current = { start, end: index };
    declarations.push(current);
  }
  const unclosed = open.at(-1);
  if (unclosed !== undefined) return result(`a \`${closerOf(text[unclosed])}\` is missing`, unclosed);
  return declarations.length > 0 ? result() : result('`package` was expected');
}
