import { readPlainScalar } from './scalars.ts';
import type { Collection, Entry, Node } from './tree.ts';

/** What js-yaml must judge: control characters, carriage returns, and what only some read as a line break. */
const UNUSUAL = /[^\t\n -~\xA0-\u2027\u202A-\uFEFE]/;
const KEY = /[\w$./][^\s:#]*:(?![^ \n])|"[^"\\\n\t]*":(?![^ \n])/y;
const PLAIN = /(?:[^\s!-#%&'*,\-:>?@[\]`{|}]|-(?=\S))[^\n\t:#]*(?:(?::(?=\S)|(?<! )#)[^\n\t:#]*){0,200}/y;
const QUOTED = /"[^"\\\n\t]*"|'[^'\n\t]*'(?!')/y;
const REST_OF_LINE = /(?: +(?:#.*)?)?(?:\n|$)/y;
const [SPACE, LINE_FEED, HASH, DASH] = [' ', '\n', '#', '-'].map((one) => one.charCodeAt(0));
const MAX_DEPTH = 100;

export const GAVE_UP = Symbol('gave up');

/** Reads one value in any style, from a mapping entry whose key is `k`. */
export type ReadEntry = (text: string) => { value: unknown; node?: Node };

/**
 * Reads the plain block style that nearly all manifests are written in, several times faster than js-yaml. A value in
 * any other style goes to `readEntry`, and for any other structure it throws `GAVE_UP`.
 */
export class BlockYaml {
  /** Of the value that was read last, if nodes are wanted. */
  node: Node | undefined;
  private at = 0;
  /** The column of `at`, or -1 at the end. */
  private column = 0;
  private depth = 0;

  constructor(
    private readonly text: string,
    private readonly readEntry: ReadEntry,
    private readonly wantsNodes: boolean,
  ) {}

  read(): unknown {
    if (UNUSUAL.test(this.text) || !this.text.isWellFormed()) throw GAVE_UP;
    this.toContent(0);
    if (this.column !== 0) throw GAVE_UP;
    const value = this.mapping();
    if (this.at < this.text.length) throw GAVE_UP;
    return value;
  }

  /** Where the pattern's match ends, or 0. */
  private match(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.text) ? pattern.lastIndex : 0;
  }

  private afterSpaces(offset: number): number {
    let at = offset;
    while (this.text.charCodeAt(at) === SPACE) at++;
    return at;
  }

  private afterLine(offset: number): number {
    return this.text.indexOf('\n', offset) + 1 || this.text.length;
  }

  /** From the start of a line, passes over blank lines and comments. */
  private toContent(offset: number): void {
    for (let line = offset; ; line = this.afterLine(this.at)) {
      this.at = this.afterSpaces(line);
      this.column = this.at < this.text.length ? this.at - line : -1;
      const char = this.text.charCodeAt(this.at);
      if (char !== LINE_FEED && char !== HASH) return;
    }
  }

  private isAtItem(): boolean {
    const next = this.text.charCodeAt(this.at + 1);
    return this.text.charCodeAt(this.at) === DASH && (next === SPACE || next === LINE_FEED);
  }

  private scalarNode(start: number, end: number, value: unknown): unknown {
    if (this.wantsNodes) this.node = { kind: 'scalar', start, end, value };
    return value;
  }

  private close(kind: Collection['kind'], column: number, entries: Entry[]): void {
    if (this.column > column) throw GAVE_UP;
    this.depth--;
    if (this.wantsNodes)
      this.node = { kind, flow: false, start: entries[0]?.start ?? 0, end: entries.at(-1)?.value.end ?? 0, entries };
  }

  private mapping(): unknown {
    const { column, text } = this;
    const fields: Record<string, unknown> = {};
    const entries: Entry[] = [];
    if (++this.depth > MAX_DEPTH) throw GAVE_UP;
    while (this.column === column) {
      const start = this.at;
      const end = this.match(KEY, start) - 1;
      if (end < 0) throw GAVE_UP;
      const written = text[start] === '"' ? text.slice(start + 1, end - 1) : readPlainScalar(text.slice(start, end));
      const name = String(written);
      // A repeated key, or one such as `__proto__`.
      if (fields[name] !== undefined) throw GAVE_UP;
      fields[name] = this.after(end + 1, column, false);
      if (this.node)
        entries.push({
          start,
          key: { kind: 'scalar', start, end, value: written },
          name,
          merges: false,
          value: this.node,
        });
    }
    this.close('mapping', column, entries);
    return fields;
  }

  private sequence(): unknown {
    const { column } = this;
    const items: unknown[] = [];
    const entries: Entry[] = [];
    if (++this.depth > MAX_DEPTH) throw GAVE_UP;
    while (this.column === column && this.isAtItem()) {
      const start = this.at;
      items.push(this.after(start + 1, column, true));
      if (this.node) entries.push({ start, merges: false, value: this.node });
    }
    this.close('sequence', column, entries);
    return items;
  }

  /** The value after a colon or a dash in the column `parent`. */
  private after(offset: number, parent: number, isItem: boolean): unknown {
    const start = this.afterSpaces(offset);
    const char = this.text.charCodeAt(start);
    if (char === LINE_FEED || char === HASH) {
      this.toContent(this.afterLine(start));
      if (this.isAtItem() && this.column >= parent + Number(isItem)) return this.sequence();
      if (this.column > parent) return this.match(KEY, this.at) ? this.mapping() : this.delegate(offset, parent);
      if (isItem || this.column < 0) throw GAVE_UP;
      return this.scalarNode(offset, offset, null);
    }
    if (!isItem || !this.match(KEY, start)) return this.scalar(offset, start, parent);
    this.at = start;
    this.column = parent + 1 + start - offset;
    return this.mapping();
  }

  private scalar(offset: number, start: number, parent: number): unknown {
    const { text } = this;
    if (text[start] === '|') return this.literal(offset, start, parent);
    const quoted = this.match(QUOTED, start);
    let end = quoted || this.match(PLAIN, start);
    while (text.charCodeAt(end - 1) === SPACE) end--;
    const next = end && this.match(REST_OF_LINE, end);
    if (next) this.toContent(next);
    if (!next) return this.delegate(offset, parent);
    if (this.column > parent) return quoted ? this.delegate(offset, parent) : this.folded(offset, [start, end], parent);
    return this.scalarNode(
      start,
      end,
      quoted ? text.slice(start + 1, end - 1) : readPlainScalar(text.slice(start, end)),
    );
  }

  /** Unquoted text that goes on in the following lines. */
  private folded(offset: number, [start, firstEnd]: [number, number], parent: number): unknown {
    let [value, end] = [this.text.slice(start, firstEnd), firstEnd];
    while (this.column > parent) {
      const isNextLine = this.at - this.column === end + 1;
      end = this.match(PLAIN, this.at);
      if (!isNextLine || !end || this.text[end] !== '\n' || this.text[end - 1] === ' ')
        return this.delegate(offset, parent);
      value += ` ${this.text.slice(this.at, end)}`;
      this.toContent(end + 1);
    }
    return this.scalarNode(start, end, value);
  }

  private literal(offset: number, start: number, parent: number): unknown {
    const { text } = this;
    const strips = text[start + 1] === '-';
    let line = start + 2 + Number(strips);
    const indent = this.afterSpaces(line) - line;
    if (text[line - 1] !== '\n' || indent <= parent || !/\S/.test(text[line + indent] ?? ''))
      return this.delegate(offset, parent);
    const lines: string[] = [];
    let [count, end] = [0, 0];
    for (; line < text.length; line = this.afterLine(line)) {
      const content = this.afterSpaces(line);
      if (content === text.length || text[content] === '\t') return this.delegate(offset, parent);
      const stop = text.indexOf('\n', content) >>> 0;
      if (content - line < indent && stop > content) break;
      if (stop === content && content - line > indent) return this.delegate(offset, parent);
      lines.push(text.slice(line + indent, stop));
      if (stop > content) [count, end] = [lines.length, Math.min(stop, text.length)];
    }
    this.toContent(line);
    lines.length = count;
    return this.scalarNode(start, end, lines.join('\n') + (strips ? '' : '\n'));
  }

  private delegate(offset: number, parent: number): unknown {
    this.toContent(this.afterLine(offset));
    while (this.column > parent) this.toContent(this.afterLine(this.at));
    const key = `${' '.repeat(parent)}k:`;
    const { value, node } = this.readEntry(key + this.text.slice(offset, this.at - Math.max(0, this.column)));
    if (node) this.node = moved(node, offset - key.length);
    return value;
  }
}

function moved(node: Node, by: number): Node {
  node.start += by;
  node.end += by;
  for (const entry of 'entries' in node ? node.entries : []) {
    entry.start += by;
    if (entry.key) moved(entry.key, by);
    moved(entry.value, by);
  }
  return node;
}
