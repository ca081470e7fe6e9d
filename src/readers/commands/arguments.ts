import type { Edit } from '../../model/draft.ts';
import type { ShellWord } from '../../model/parsers.ts';
import { PLACEHOLDER } from '../../model/term.ts';
import type { Path } from '../../model/value.ts';
import { Passage } from '../text/passage.ts';

/** One word of a command line, wherever that is written. */
export interface Argument {
  text: Passage;
  /** The name of the variable, if that is all that it holds. */
  variable?: string | undefined;
  usually?: string | undefined;
  /** Takes it out, and with it `last` if that is the next word of the same line. */
  remove(last?: Argument): Edit[] | undefined;
  precede(word: string): Edit[] | undefined;
}

/** Stands in for a comment between two words, so that no edit takes it for white space. */
export const COMMENT = '\v';

const isSpace = (text: string): boolean => /^(?:[ \t\n]|\\\n)*$/.test(text);

export function argumentsOfWords(passage: Passage, words: readonly ShellWord[]): Argument[] {
  const all = words.map(({ text, offsets, start, variable, usually }, index): Argument => {
    const remove = (last?: Argument): Edit[] | undefined => {
      const lastIndex = last ? index + 1 : index;
      if (last && all[lastIndex] !== last) return undefined;
      const [before, end = start, after] = [words[index - 1]?.end, words[lastIndex]?.end, words[lastIndex + 1]?.start];
      if (before !== undefined && isSpace(passage.text.slice(before, start))) return passage.splice(before, end, '');
      return passage.splice(start, after !== undefined && isSpace(passage.text.slice(end, after)) ? after : end, '');
    };
    return {
      text: passage.derive(text, (at) => offsets[at] ?? start),
      variable,
      usually,
      remove,
      precede: (word) => passage.splice(start, start + 1, `${word} ${passage.text[start]}`),
    };
  });
  return all;
}

/** Splits text at white space outside quotes, as systemd does, and as a shell does with a variable's value. */
function splitWords({ text }: Passage): ShellWord[] {
  return [...text.matchAll(/(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\[^\n]|[^\s\\])+/gs)].map(({ 0: written, index: start }) => {
    const variable = /^"?\$\{?(\w+)\}?"?$/.exec(written)?.[1];
    const word: ShellWord = { start, end: start + written.length, text: '', offsets: [], variable };
    let quote = '';
    for (const { 0: piece, index } of written.matchAll(/\$\{\w+\}|\$\w+|\\?./gs)) {
      if (piece === quote || (quote === '' && /^["']$/.test(piece))) quote = quote ? '' : piece;
      else {
        const isEscape = piece.startsWith('\\');
        word.text += isEscape ? piece.slice(-1) : piece.length > 1 ? PLACEHOLDER : piece;
        word.offsets.push(start + index + (isEscape ? piece.length - 1 : 0));
      }
    }
    return word;
  });
}

/** The same words, none of which may be taken out. */
export const kept = (words: readonly Argument[]): Argument[] =>
  words.map((word) => ({ ...word, remove: () => undefined }));

export const splitArguments = (passage: Passage): Argument[] => argumentsOfWords(passage, splitWords(passage));

export const TEKTON_REFERENCE = /\$\((?:params|inputs|workspaces|results|context)\.[^)]*\)/;
/** What Kubernetes or Tekton fills in. */
const REFERENCE = new RegExp(String.raw`\$\([A-Z_][A-Z\d_]*\)|${TEKTON_REFERENCE.source}`, 'g');

/** The items of a container's `command` or `args`. */
export function argumentsOfList(list: readonly unknown[], base: Path): Argument[] {
  const all = list.map((item, index): Argument => {
    const [path, written] = [[...base, index], String(item)];
    const masked = written.replace(REFERENCE, (reference) => PLACEHOLDER.repeat(reference.length));
    return {
      text: new Passage(written, path).derive(masked),
      variable: /^\$\((\w+)\)$/.exec(written)?.[1],
      remove(last) {
        if (last && all[index + 1] !== last) return undefined;
        return (last ? [path, path] : [path]).map((one): Edit => ({ op: 'remove', path: one }));
      },
      precede: (value) => [{ op: 'insert', path, value }],
    };
  });
  return all;
}
