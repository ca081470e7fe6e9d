import type { HereDocument, ShellCommand, ShellWord } from '../../model/parsers.ts';
import { PLACEHOLDER } from '../../model/term.ts';
import type { Passage } from '../text/passage.ts';

/** A substitution that may print whole lines becomes a template tag, so that only the literal lines are trusted. */
export function bodyOf(script: Passage, { start, end, substitutions, stripsTabs }: HereDocument): Passage {
  let text = '';
  for (const { start: from, end: to } of substitutions) {
    const written = script.text.slice(from, to);
    const standsAlone =
      /(?:^|\n)\s*$/.test(script.text.slice(Math.max(start, from - 200), from)) && script.text[to] === '\n';
    const isTagged = written.length >= 4 && (standsAlone || /^\$\(|^`|[\s:]/.test(written));
    text +=
      script.text.slice(start + text.length, from) + (isTagged ? `${'{{'.padEnd(written.length - 2)}}}` : written);
  }
  const body = script.slice(start, end).derive(text + script.text.slice(start + text.length, end));
  return stripsTabs ? body.without(/^\t+/gm) : body;
}

/** Words as one text. What the shell fills in is spelled as a variable, which the reader of that text knows as unknown. */
export function textOf(
  script: Passage,
  words: readonly ShellWord[],
  { separator = ' ', hasEscapes = false } = {},
): Passage {
  let text = '';
  const offsets: number[] = [];
  const append = (piece: string, offset: number): void => {
    text += piece;
    while (offsets.length < text.length) offsets.push(offset);
  };
  for (const word of words) {
    if (word !== words[0]) append(separator, word.start - 1);
    for (const { 0: piece, index } of word.text.matchAll(hasEscapes ? /\\[nt]|./gs : /./gs)) {
      const at = word.offsets[index] ?? word.start;
      if (piece === PLACEHOLDER) append(`\${${/^\$\{?(\w+)/.exec(script.text.slice(at, at + 80))?.[1] ?? '_'}}`, at);
      else append(piece === '\\n' ? '\n' : piece === '\\t' ? '\t' : piece, at);
    }
  }
  return script.derive(text, (index) => offsets[index] ?? offsets.at(-1) ?? 0);
}

/** The words that `echo` or `printf` prints, and how. */
export function printedBy({
  words: [name, ...rest],
}: ShellCommand): { words: ShellWord[]; separator?: string; hasEscapes: boolean } | undefined {
  if (name?.text === 'echo') {
    const start = rest.findIndex(({ text }) => !/^-[neE]+$/.test(text));
    return start < 0
      ? undefined
      : { words: rest.slice(start), hasEscapes: rest.slice(0, start).some(({ text }) => text.includes('e')) };
  }
  const [format, ...values] = rest;
  if (name?.text !== 'printf' || !format) return undefined;
  if (/^%s(?:\\n)?$/.test(format.text))
    return { words: values, separator: format.text === '%s' ? '' : '\n', hasEscapes: false };
  return { words: [{ ...format, text: format.text.replace(/%[sdbq]/g, PLACEHOLDER.repeat(2)) }], hasEscapes: true };
}
