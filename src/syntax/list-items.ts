import type { Stretch } from '../model/location.ts';

/** Finds the items of a top-level `items` in text that arrives in pieces. */
interface Cutter {
  items: Stretch[];
  /** `offset` is that of the piece. False if the items cannot be read apart. */
  feed(piece: string, offset: number): boolean;
  isComplete(): boolean;
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [...'"\\[]{}'].map((one) => one.charCodeAt(0));

function jsonCutter(): Cutter {
  const items: Stretch[] = [];
  let [depth, start, key, roots] = [0, 0, '', 0];
  let [isInString, isEscaped, isInItems] = [false, false, false];
  function structure(char: number, at: number): void {
    if (char === OPEN_MAP || char === OPEN_LIST) {
      if (depth === 0) roots++;
      else if (depth === 1) isInItems = char === OPEN_LIST && key === 'items';
      else if (depth === 2) start = at;
      depth++;
    } else if ((char === CLOSE_MAP || char === CLOSE_LIST) && --depth === 2 && isInItems)
      items.push({ start, end: at + 1 });
    else if (char === QUOTE) [isInString, key] = [true, ''];
  }
  function feed(piece: string, offset: number): boolean {
    for (let index = 0; index < piece.length; index++) {
      const char = piece.charCodeAt(index);
      if (!isInString) structure(char, offset + index);
      else if (isEscaped || char === BACKSLASH) isEscaped = !isEscaped;
      else if (char === QUOTE) isInString = false;
      else if (depth === 1) key += piece[index];
    }
    return roots <= 1;
  }
  return { items, feed, isComplete: () => depth === 0 };
}

/** Another document, or an anchor, which a later item may use. */
const TIES_ITEMS = /\n---|(?::|-) +&[\w-]+\s/;

/** For items that start in the first column, as kubectl writes them. */
function yamlCutter(): Cutter {
  const items: Stretch[] = [];
  let [rest, isInItems] = ['', false];
  function feed(piece: string, offset: number): boolean {
    const [text, base] = [rest + piece, offset - rest.length];
    const whole = text.slice(0, text.lastIndexOf('\n') + 1);
    rest = text.slice(whole.length);
    const reach = (end: number): void => {
      if (isInItems && items.length > 0) (items.at(-1) as Stretch).end = base + end;
    };
    for (const { 0: line, index } of whole.matchAll(/(?<![^\n])[^\s#].*/g)) {
      reach(index);
      if (!/^-(?:\s|$)/.test(line)) isInItems = /^items:\s*$/.test(line);
      else if (isInItems) items.push({ start: base + index, end: base + index });
    }
    reach(text.length);
    return !TIES_ITEMS.test(offset === 0 ? whole : `\n${whole}`);
  }
  return { items, feed, isComplete: () => true };
}

/** A list's text is `head`, its items and `tail`. */
export interface ListLayout {
  head: string;
  items: Stretch[];
  tail: string;
}

/** What lies around the items is short, and is parsed again with each. */
const MAX_FRAME = 4096;

/** A slice of text that has one wide character takes two bytes for each, and so does all that is joined to it. */
const narrowed = (text: string): string => Buffer.from(text).toString();

/** Works out the layout of text that arrives in pieces. */
export class ListScanner {
  private cutter: Cutter | undefined;
  private start = '';
  private end = '';
  private length = 0;
  private mayBeList = true;

  /** False once it is clear that there will be no layout. */
  feed(piece: string): boolean {
    this.cutter ??= /^\s*\{/.test(piece) ? jsonCutter() : yamlCutter();
    this.mayBeList &&= this.cutter.feed(piece, this.length);
    this.start += piece.slice(0, MAX_FRAME - this.start.length);
    this.end = (this.end + piece.slice(-MAX_FRAME)).slice(-MAX_FRAME);
    this.length += piece.length;
    this.mayBeList &&= this.start.length < MAX_FRAME || this.start.includes('items');
    return this.mayBeList;
  }

  /** Nothing if the text is anything but one list whose items can be read one at a time. */
  layout(): ListLayout | undefined {
    const { cutter, start, end } = this;
    const { items = [] } = cutter ?? {};
    const [before, after] = [items[0]?.start ?? MAX_FRAME, this.length - (items.at(-1)?.end ?? 0)];
    if (!this.mayBeList || !cutter?.isComplete() || before >= MAX_FRAME || after > end.length) return undefined;
    const [head, tail] = [narrowed(start.slice(0, before)), narrowed(end.slice(end.length - after))];
    return /kind"?: *"?\w*List\b/.test(head + tail) ? { head, items, tail } : undefined;
  }
}
