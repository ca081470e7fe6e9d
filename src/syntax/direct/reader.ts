import { MAX_VALUES } from '../../model/limits.ts';
import type { Fields } from '../../model/value.ts';
import { readPlainScalar } from '../scalars.ts';
import { TooLarge } from '../syntax-problem.ts';
import { COLON, GAVE_UP, HASH, isBlank, isBreak, STOPS_FLOW, STOPS_PLAIN } from './cursor.ts';
import { knownKey, learnKey } from './known-keys.ts';
import { DASH, DOUBLE_QUOTE, FOLDED, LITERAL, QUOTE, ScalarReader } from './scalar-reader.ts';

const TAB = 0x09;
const COMMA = 0x2c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_MAP = 0x7b;
const CLOSE_MAP = 0x7d;

/** Far below the limit that js-yaml holds, and reports. */
const DEEPEST = 200;

/**
 * Where things are written: for the document and then each entry, in order, the offsets of its key or dash, of the
 * key's end, and of the value's start and end, and then the index of the first entry that is not inside it.
 */
export type Offsets = number[];

/** Shared, as growing a new list for each document made more garbage than its values do. */
const WRITTEN: Offsets = [];

/** Reads mappings and lists, in block or flow style. */
class Reader extends ScalarReader {
  /** How much of `WRITTEN` is this document's. */
  size = 0;
  /** Of the value that was read last. */
  private start = 0;
  private depth = 0;

  document(): unknown {
    this.toText(0);
    this.toContent();
    if (this.column < 0) throw GAVE_UP;
    const entry = this.open(0, 0);
    const value = this.node(-1, true);
    if (this.column >= 0 || typeof value !== 'object' || !value) throw GAVE_UP;
    this.close(entry);
    return value;
  }

  private open(start: number, keyEnd: number): number {
    if (++this.depth > DEEPEST) throw GAVE_UP;
    const entry = this.size;
    if (entry > 5 * MAX_VALUES) throw new TooLarge();
    if (entry === WRITTEN.length) WRITTEN.push(0, 0, 0, 0, 0);
    WRITTEN[entry] = start;
    WRITTEN[entry + 1] = keyEnd;
    this.size += 5;
    return entry;
  }

  private close(entry: number): void {
    WRITTEN[entry + 2] = this.start;
    WRITTEN[entry + 3] = this.end;
    WRITTEN[entry + 4] = this.size;
    this.depth--;
  }

  private isAtItem(): boolean {
    return this.chars[this.at] === DASH && isBlank(this.chars[this.at + 1]);
  }

  private isAtQuote(): boolean {
    return this.chars[this.at] === DOUBLE_QUOTE || this.chars[this.at] === QUOTE;
  }

  private isAtKey(): boolean {
    const { at, chars } = this;
    if (!this.isAtQuote()) return this.startsPlain(at) && chars[this.plainStop(at, STOPS_PLAIN)] === COLON;
    let end = at + 1;
    while (chars[end] !== chars[at] && !isBreak(chars[end])) end++;
    return chars[end + 1] === COLON && isBlank(chars[end + 2]);
  }

  /** A value in block context. A block collection may start after a dash, but not on the line of a key. */
  private node(parent: number, mayNest: boolean): unknown {
    const start = this.at;
    const char = this.chars[start];
    let value: unknown;
    if (mayNest && this.isAtItem()) value = this.sequence();
    else if (mayNest && this.isAtKey()) value = this.mapping();
    else if (char === LITERAL || char === FOLDED) value = this.block(start, parent);
    else if (char === OPEN_MAP || char === OPEN_LIST || char === DOUBLE_QUOTE || char === QUOTE) {
      value = this.flowNode(parent);
      this.toNextLine(this.end);
    } else value = this.plain(start, parent);
    this.start = start;
    return value;
  }

  /** The value after a colon or a dash in the column `parent`. */
  private after(offset: number, parent: number, isItem: boolean): unknown {
    const start = this.afterSpaces(offset);
    if (!isBreak(this.chars[start]) && this.chars[start] !== HASH) {
      this.at = start;
      this.column = parent + 1 + start - offset;
      return this.node(parent, isItem);
    }
    this.toNextLine(offset);
    if (this.column > parent || (this.column === parent && !isItem && this.isAtItem())) return this.node(parent, true);
    if (isItem) throw GAVE_UP;
    this.start = offset;
    this.end = offset;
    return null;
  }

  private sequence(): unknown[] {
    const { column } = this;
    const items: unknown[] = [];
    while (this.column === column && this.isAtItem()) {
      const entry = this.open(this.at, 0);
      items.push(this.after(this.at + 1, column, true));
      this.close(entry);
    }
    if (this.column > column) throw GAVE_UP;
    return items;
  }

  private mapping(): Fields {
    const { column } = this;
    const fields: Fields = {};
    for (let seen = 0; this.column === column; ) {
      const start = this.at;
      const name = this.key(STOPS_PLAIN);
      if (!isBlank(this.chars[this.at])) throw GAVE_UP;
      seen = this.admit(fields, name, seen);
      const entry = this.open(start, this.end);
      fields[name] = this.after(this.at, column, false);
      this.close(entry);
    }
    if (this.column > column) throw GAVE_UP;
    return fields;
  }

  /** `seen` has a bit for each key so far, so that most need no look-up to be known as new. */
  private admit(fields: Fields, name: string, seen: number): number {
    const bit = 1 << ((name.length + (name.charCodeAt(0) || 0)) % 30);
    if ((seen & bit) !== 0 && Object.hasOwn(fields, name)) throw GAVE_UP;
    return seen | bit;
  }

  /** Goes on to what follows its colon. */
  private key(stops: number): string {
    const { at, chars } = this;
    const quotes = this.isAtQuote() ? 1 : 0;
    if (quotes === 0 && !this.startsPlain(at)) throw GAVE_UP;
    const end = quotes === 0 ? this.beforeSpaces(this.plainStop(at, stops)) : this.quotedStop(at + 1, chars[at]);
    this.end = end + quotes;
    this.at = this.afterSpaces(this.end) + 1;
    if ((quotes === 1 && chars[end] !== chars[at]) || chars[this.at - 1] !== COLON) throw GAVE_UP;
    const isEscaped = quotes === 1 && this.hasEscapes;
    const known = isEscaped ? undefined : knownKey(chars, at + quotes, end);
    if (known !== undefined) return known;

    const name = isEscaped ? this.unescaped(at + 1, end) : this.text.slice(at + quotes, end);
    const readsAsWritten = String(readPlainScalar(name)) === name;
    if (name === '<<' || name === '__proto__' || (quotes === 0 && !readsAsWritten)) throw GAVE_UP;
    if (readsAsWritten && !isEscaped) learnKey(chars, at + quotes, name);
    return name;
  }

  /** Passes over white space and comments inside brackets. */
  private toFlowToken(offset: number, parent: number): number | undefined {
    const { chars } = this;
    let at = this.afterSpaces(offset);
    // Outside a block collection, as in JSON, indentation means nothing.
    if (parent < 0) while (isBlank(chars[at]) || chars[at] === TAB) at++;
    this.at = at;
    if (isBreak(this.chars[this.at]) || this.chars[this.at] === HASH) {
      this.toNextLine(offset);
      if (this.column < 0 || this.column <= parent) throw GAVE_UP;
    }
    return this.chars[this.at];
  }

  private flowNode(parent: number): unknown {
    const start = this.at;
    const char = this.chars[start];
    let value: unknown;
    if (char === OPEN_MAP) value = this.flowMapping(parent);
    else if (char === OPEN_LIST) value = this.flowSequence(parent);
    else if (this.isAtQuote()) value = this.quoted(start, parent);
    else {
      this.end = this.beforeSpaces(this.plainStop(start, STOPS_FLOW));
      if (!this.startsPlain(start) || this.chars[this.end - 1] === COLON || (char === DASH && this.end === start + 1))
        throw GAVE_UP;
      value = readPlainScalar(this.text.slice(start, this.end));
    }
    this.start = start;
    return value;
  }

  /** Goes on from an opening bracket or a value to the next entry, if there is one. */
  private hasNext(isFirst: boolean, closing: number, parent: number): boolean {
    let char = this.toFlowToken(isFirst ? this.at + 1 : this.end, parent);
    if (!isFirst && char === COMMA) char = this.toFlowToken(this.at + 1, parent);
    else if (!isFirst && char !== closing) throw GAVE_UP;
    this.end = this.at + 1;
    return char !== closing;
  }

  private flowSequence(parent: number): unknown[] {
    const items: unknown[] = [];
    while (this.hasNext(items.length === 0, CLOSE_LIST, parent)) {
      const entry = this.open(this.at, 0);
      items.push(this.flowNode(parent));
      this.close(entry);
    }
    return items;
  }

  private flowMapping(parent: number): Fields {
    const fields: Fields = {};
    for (let seen = 0; this.hasNext(seen === 0, CLOSE_MAP, parent); ) {
      const start = this.at;
      const name = this.key(STOPS_FLOW);
      seen = this.admit(fields, name, seen);
      const entry = this.open(start, this.end);
      this.toFlowToken(this.at, parent);
      fields[name] = this.flowNode(parent);
      this.close(entry);
    }
    return fields;
  }
}

/**
 * Reads the YAML and JSON that nearly all manifests are written in, several times faster than js-yaml and in one pass
 * with the offsets. Nothing for anchors, tags, repeated keys, other rare forms and any error. Throws `TooLarge`.
 */
export function readDirectly(text: string): { value: unknown; offsets: Offsets } | undefined {
  const reader = new Reader(text);
  try {
    return { value: reader.document(), offsets: WRITTEN.slice(0, reader.size) };
  } catch (error) {
    if (error === GAVE_UP) return undefined;
    throw error;
  }
}
