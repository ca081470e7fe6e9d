import type { Fields } from '../../model/value.ts';
import type { Collection, Entry, Node, Tree } from '../tree.ts';
import type { Offsets } from './reader.ts';

interface Written {
  text: string;
  offsets: Offsets;
}

function nameOf(key: string): string {
  if (key[0] === '"' && key.includes('\\')) return JSON.parse(key);
  return key[0] === '"' || key[0] === "'" ? key.slice(1, -1) : key;
}

function nodeAt(written: Written, index: number, value: unknown): Node {
  const start = written.offsets[index + 2] as number;
  const end = written.offsets[index + 3] as number;
  if (typeof value !== 'object' || value === null) return { kind: 'scalar', start, end, value };
  return new LazyCollection(written, index, value as Fields, start, end);
}

/** Makes its entries when they are asked for, as a finding needs only those along its path. */
class LazyCollection implements Collection {
  readonly kind: Collection['kind'];
  readonly flow: boolean;
  private made: Entry[] | undefined;

  constructor(
    private readonly written: Written,
    private readonly index: number,
    private readonly value: Fields,
    readonly start: number,
    readonly end: number,
  ) {
    this.kind = Array.isArray(value) ? 'sequence' : 'mapping';
    this.flow = written.text[start] === '{' || written.text[start] === '[';
  }

  get entries(): Entry[] {
    if (this.made) return this.made;
    const { offsets } = this.written;
    this.made = [];
    for (let at = this.index + 5; at < (offsets[this.index + 4] as number); at = offsets[at + 4] as number)
      this.made.push(this.entryAt(at, this.made.length));
    return this.made;
  }

  private entryAt(index: number, position: number): Entry {
    const { written, value } = this;
    const start = written.offsets[index] as number;
    if (this.kind === 'sequence') return { start, merges: false, value: nodeAt(written, index, value[position]) };
    const end = written.offsets[index + 1] as number;
    const name = nameOf(written.text.slice(start, end));
    const key: Node = { kind: 'scalar', start, end, value: name };
    return { start, key, name, merges: false, value: nodeAt(written, index, value[name]) };
  }
}

/** The tree of a document that `readDirectly` took. */
export function lazyTree(text: string, offsets: Offsets, value: unknown): Tree {
  return { text, root: nodeAt({ text, offsets }, 0, value), usesAnchors: false };
}
