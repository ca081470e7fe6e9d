import { distance } from 'fastest-levenshtein';
import { remembered } from './collections.ts';

/** `1,234`. `toLocaleString` would load 10 MB of locale data for this. */
export function figure(amount: number): string {
  return String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${figure(amount)} ${amount === 1 ? noun : plural}`;
}

const LONGEST_QUOTE = 200;

/** Sets a name apart in a sentence. */
export function code(text: unknown): string {
  const whole = String(text);
  return `\`${whole.length > LONGEST_QUOTE ? `${whole.slice(0, LONGEST_QUOTE)}…` : whole}\``;
}

/** `a`, `a and b`, `a, b and c`, or with a limit `a, b and 3 more`. */
export function enumerate(items: readonly string[], limit = Number.POSITIVE_INFINITY): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `${items.length - limit} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** The candidate that `word` is most likely a slip for. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let limit = Math.min(3, Math.floor(word.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= limit) continue;
    const apart = distance(word.toLowerCase(), candidate.toLowerCase());
    if (apart < limit) [best, limit] = [candidate, apart];
  }
  return best;
}

/** Orders by code unit, so that output is the same in every locale. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Quotes a word of a command that the user is told to run. */
export function shellWord(word: string): string {
  return /^[\w./@:=+][\w./@:=+-]*$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A regular expression from the knowledge. */
export const pattern: (source: string) => RegExp = remembered((source) => new RegExp(source));

export function anyOf(words: readonly string[]): RegExp {
  return new RegExp(words.map((word) => word.replace(/\W/g, '\\$&')).join('|'));
}
