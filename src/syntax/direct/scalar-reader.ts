import { parseJson } from '../../model/value.ts';
import { readPlainScalar } from '../scalars.ts';
import {
  COLON,
  Cursor,
  GAVE_UP,
  HASH,
  isBlank,
  isBreak,
  NEVER_STARTS_PLAIN,
  SPACE,
  STOPS,
  STOPS_LINE,
  STOPS_PLAIN,
  STOPS_QUOTED,
} from './cursor.ts';

export const DOUBLE_QUOTE = 0x22;
export const QUOTE = 0x27;
export const DASH = 0x2d;
export const FOLDED = 0x3e;
export const LITERAL = 0x7c;
const DOT = 0x2e;
const BACKSLASH = 0x5c;

const fold = (emptyLines: number): string => (emptyLines === 0 ? ' ' : '\n'.repeat(emptyLines));

/** Reads scalars in each style. `parent` is the column of the key or dash that a scalar belongs to. */
export class ScalarReader extends Cursor {
  /** Of the value that was read last. */
  end = 0;
  /** In the text that `quotedStop` passed last. */
  protected hasEscapes = false;

  /** Where text without quotes stops on its line: at a comment, a `: `, or whatever else has one of these bits. */
  plainStop(start: number, stops: number): number {
    const { chars } = this;
    for (let at = this.until(start, stops); ; at = this.until(at + 1, stops)) {
      const char = chars[at];
      if (char === COLON ? isBlank(chars[at + 1]) : char !== HASH || chars[at - 1] === SPACE) return at;
    }
  }

  startsPlain(start: number): boolean {
    const { chars } = this;
    const char = chars[start] as number;
    if (char === COLON) return ((STOPS[chars[start + 1] as number] as number) & NEVER_STARTS_PLAIN) === 0;
    if (char !== DASH && char !== DOT) return ((STOPS[char] as number) & NEVER_STARTS_PLAIN) === 0;
    const mayEndDocument = chars[start + 1] === char && chars[start + 2] === char && chars[start - 1] !== SPACE;
    return !mayEndDocument && (char === DOT || !isBlank(chars[start + 1]));
  }

  /** Goes on to the next content. */
  plain(start: number, parent: number): unknown {
    if (!this.startsPlain(start)) throw GAVE_UP;
    let value = '';
    for (let from = start; ; from = this.at) {
      const stop = this.plainStop(from, STOPS_PLAIN);
      this.end = this.beforeSpaces(stop);
      value += this.text.slice(from, this.end);
      const emptyLines = this.toText(this.afterLine(this.end));
      if (this.column <= parent || this.chars[stop] === HASH || this.chars[this.at] === HASH) {
        this.toContent();
        return from === start ? readPlainScalar(value) : value;
      }
      value += fold(emptyLines);
    }
  }

  /** Stays on the line of the closing quote. */
  quoted(start: number, parent: number): string {
    const { chars } = this;
    const quote = chars[start];
    let value = '';
    for (let from = start + 1; ; ) {
      const stop = this.quotedStop(from, quote);
      const isFolded = isBreak(chars[stop]);
      value += this.unescaped(from, isFolded ? Math.max(from, this.beforeSpaces(stop)) : stop);
      if (chars[stop] === quote && (quote !== QUOTE || chars[stop + 1] !== QUOTE)) {
        this.end = stop + 1;
        return value;
      }
      if (isFolded || isBreak(chars[stop + 1])) {
        const emptyLines = this.toText(this.afterBreak(isFolded ? stop : stop + 1));
        if (this.column <= Math.max(parent, 0)) throw GAVE_UP;
        if (isFolded) value += fold(emptyLines);
        from = this.at;
      } else {
        value += this.text[stop + 1];
        from = stop + 2;
      }
    }
  }

  /** At the closing quote, a line break, or an escape of white space, which JSON lacks. */
  protected quotedStop(start: number, quote: number | undefined): number {
    const { chars } = this;
    this.hasEscapes = false;
    for (let at = this.until(start, STOPS_QUOTED); ; at = this.until(at + 1, STOPS_QUOTED)) {
      const char = chars[at];
      if (char === quote || isBreak(char)) return at;
      if (char === BACKSLASH && quote === DOUBLE_QUOTE) {
        if (isBlank(chars[++at])) return at - 1;
        this.hasEscapes = true;
      } else if (char !== BACKSLASH && char !== QUOTE && char !== DOUBLE_QUOTE) throw GAVE_UP;
    }
  }

  protected unescaped(start: number, end: number): string {
    const written = this.text.slice(start, end);
    const value = this.hasEscapes ? parseJson(`"${written}"`) : written;
    if (typeof value !== 'string') throw GAVE_UP;
    return value;
  }

  /** After `|` or `>`. Goes on to the next content. */
  block(start: number, parent: number): string {
    const { chars } = this;
    const isStripped = chars[start + 1] === DASH;
    let line = this.afterLine(start + (isStripped ? 2 : 1));
    this.toText(line);
    const indent = this.column;
    if (indent <= parent) throw GAVE_UP;
    let value = '';
    let last = '';
    let breaks = 0;
    let wasProse = false;
    for (; line < this.text.length; breaks++) {
      const first = Math.min(this.afterSpaces(line), line + indent);
      const stop = this.until(first, STOPS_LINE);
      if (stop > first) {
        if (first < line + indent) break;
        if (first < this.at) throw GAVE_UP;
        // Lines that are indented further are never folded.
        const isProse = chars[start] === FOLDED && (chars[first] as number) > SPACE;
        value += isProse && wasProse ? fold(breaks - 1) : breaks === 1 ? '\n' : '\n'.repeat(breaks);
        last = this.text.slice(first, stop);
        value += last;
        this.end = stop;
        breaks = 0;
        wasProse = isProse;
      }
      line = this.afterBreak(stop);
    }
    if (last.trim() === '') throw GAVE_UP;
    this.toText(line);
    this.toContent();
    return isStripped ? value : `${value}\n`;
  }
}
