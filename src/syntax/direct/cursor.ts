/** Thrown for text that js-yaml must judge: what is rare, and all that is wrong. */
export const GAVE_UP = Symbol('gave up');

const LINE_FEED = 0x0a;
const RETURN = 0x0d;
export const SPACE = 0x20;
export const HASH = 0x23;
export const COLON = 0x3a;

/** What a character ends or interrupts, as bits of `STOPS`. */
export const STOPS_LINE = 1;
export const STOPS_PLAIN = 2;
export const STOPS_FLOW = 4;
export const STOPS_QUOTED = 8;
export const NEVER_STARTS_PLAIN = 16;

export const STOPS: Uint8Array = new Uint8Array(0x10000);

// Line breaks, and what is not printable.
STOPS.fill(0xff, 0, SPACE).fill(0xff, 0x7f, 0xa0).fill(0xff, 0xfffe);
for (const [characters, bits] of [
  ['\t', 0xff - STOPS_LINE],
  [':#', STOPS_PLAIN | STOPS_FLOW],
  [',[]{}', STOPS_FLOW],
  ['"\'\\', STOPS_QUOTED],
  [' !"#%&\'*,:>?@[]`{|}\uFEFF', NEVER_STARTS_PLAIN],
] as const) {
  for (const code of Array.from(characters, (one) => one.charCodeAt(0)))
    STOPS[code] = code < SPACE ? bits : (STOPS[code] ?? 0) | bits;
}

function bufferOf(length: number): { chars: Uint16Array; bytes: Buffer } {
  const chars = new Uint16Array(length);
  return { chars, bytes: Buffer.from(chars.buffer) };
}

const SHARED = bufferOf(2 ** 20);

export const isBreak = (char: number | undefined): boolean => char === LINE_FEED || char === RETURN;
export const isBlank = (char: number | undefined): boolean => char === SPACE || isBreak(char);

/** A place in one document. It is done with before the next is made, as they share a buffer. */
export class Cursor {
  /** The text, then a line feed and a zero. `charCodeAt` on a slice of a file is several times slower. */
  readonly chars: Uint16Array;
  at = 0;
  /** The column of `at` after `toContent`, or -1 at the end. */
  column = 0;

  constructor(readonly text: string) {
    const { chars, bytes } = text.length + 2 <= SHARED.chars.length ? SHARED : bufferOf(text.length + 2);
    bytes.write(text, 'utf16le');
    chars[text.length] = LINE_FEED;
    chars[text.length + 1] = 0;
    this.chars = chars;
  }

  /** The first offset from `offset` whose character has one of these bits. */
  until(offset: number, stops: number): number {
    const { chars } = this;
    let at = offset;
    while (((STOPS[chars[at] as number] as number) & stops) === 0) at++;
    return at;
  }

  afterSpaces(offset: number): number {
    const { chars } = this;
    let at = offset;
    while (chars[at] === SPACE) at++;
    return at;
  }

  beforeSpaces(offset: number): number {
    const { chars } = this;
    let at = offset;
    while (chars[at - 1] === SPACE) at--;
    return at;
  }

  afterBreak(offset: number): number {
    const { chars } = this;
    if (chars[offset] === LINE_FEED) return offset + 1;
    if (chars[offset] === RETURN && chars[offset + 1] === LINE_FEED) return offset + 2;
    throw GAVE_UP;
  }

  /** From the start of a line, passes over empty ones, and counts them. */
  toText(offset: number): number {
    for (let line = offset, empty = 0; ; line = this.afterBreak(this.at), empty++) {
      this.at = this.afterSpaces(line);
      this.column = this.at < this.text.length ? this.at - line : -1;
      if (this.column < 0 || !isBreak(this.chars[this.at])) return empty;
    }
  }

  /** From the first text of a line, passes over comments. */
  toContent(): void {
    while (this.chars[this.at] === HASH) this.toText(this.afterBreak(this.until(this.at, STOPS_LINE)));
  }

  /** The start of the next line. Only a comment may be left of this one. */
  afterLine(offset: number): number {
    const at = this.afterSpaces(offset);
    return this.afterBreak(this.chars[at] === HASH && at > offset ? this.until(at, STOPS_LINE) : at);
  }

  toNextLine(offset: number): void {
    this.toText(this.afterLine(offset));
    this.toContent();
  }
}
