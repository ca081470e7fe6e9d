import type yaml from 'js-yaml';
import { MAX_VALUES } from '../model/limits.ts';
import { TooLarge } from './syntax-problem.ts';
import type { Collection, Entry, Node, Tree } from './tree.ts';

/** One call of js-yaml's node parser, as its `listener` option reports it. */
interface Frame {
  open: number;
  close: number;
  kind: string | null;
  result: unknown;
  anchor: string | null;
  children: Frame[];
}

const BLANK = /(?:\s+|#.*)*/y;
const PROPERTY = /[&!][^\s,[\]{}]*/y;
const ALIAS = /\*([^\s,[\]{}]+)/y;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

/** The next offset that is neither white space nor a comment. */
export function skipBlank(text: string, offset: number): number {
  if (text.charCodeAt(offset) > 0x23) return offset;
  BLANK.lastIndex = offset;
  return BLANK.test(text) ? BLANK.lastIndex : offset;
}

class TreeBuilder {
  private readonly anchors = new Map<string, Node>();
  usesAnchors = false;

  constructor(private readonly text: string) {}

  node(frame: Frame): Node {
    const node = this.content(frame);
    if (frame.anchor !== null) {
      node.anchor = frame.anchor;
      this.anchors.set(frame.anchor, node);
      this.usesAnchors = true;
    }
    return node;
  }

  private content(frame: Frame): Node {
    const { text } = this;
    const [first] = frame.children;
    const isCollection = frame.kind === 'mapping' || frame.kind === 'sequence';
    // In block context a flow collection is first tried as a key, so it is reported twice, one inside the other.
    if (isCollection && first && first.result === frame.result && first.kind === frame.kind) return this.node(first);

    let afterProperties = frame.open;
    let start = skipBlank(text, frame.open);
    for (let found = matchAt(PROPERTY, text, start); found && start < frame.close; ) {
      afterProperties = start + found[0].length;
      start = skipBlank(text, afterProperties);
      found = matchAt(PROPERTY, text, start);
    }
    if (frame.kind === 'mapping') return this.mapping(frame, start);
    if (frame.kind === 'sequence') return this.sequence(frame, start);
    if (start >= Math.min(frame.close, text.length))
      return { kind: 'scalar', start: afterProperties, end: afterProperties, value: frame.result };
    const name = matchAt(ALIAS, text, start)?.[1];
    if (name !== undefined) {
      return { kind: 'alias', start, end: start + 1 + name.length, name, target: this.anchors.get(name) };
    }
    return { kind: 'scalar', start, end: this.scalarEnd(start, frame.close), value: frame.result };
  }

  /** js-yaml reports a scalar only after the white space that follows it. */
  private scalarEnd(start: number, close: number): number {
    const { text } = this;
    let end = Math.min(close, text.length);
    const isBlock = text[start] === '|' || text[start] === '>';
    if (isBlock && /^.\d?\+/.test(text.slice(start, start + 3))) {
      const kept = /\r?\n *$/.exec(text.slice(start, end));
      return kept ? start + kept.index : end;
    }
    while (end > start && text.charCodeAt(end - 1) <= 0x20) end--;
    if (isBlock) while (text[end] === ' ' || text[end] === '\t') end++;
    return end;
  }

  private entry(frames: Frame[], index: number, asPair: boolean): [Entry, number] {
    const frame = frames[index] as Frame;
    const start = skipBlank(this.text, frame.open);
    const key = this.node(frame);
    const next = frames[index + 1];
    const hasValue = next !== undefined && this.text[skipBlank(this.text, key.end)] === ':';
    if (!asPair && !hasValue) return [{ start, merges: false, value: key }, 1];
    const value: Node = hasValue ? this.node(next) : { kind: 'scalar', start: key.end, end: key.end, value: null };
    const merges = key.end - key.start === 2 && frame.result === '<<';
    return [{ start, key, name: String(frame.result), merges, value }, hasValue ? 2 : 1];
  }

  private mapping(frame: Frame, contentStart: number): Collection {
    const entries: Entry[] = [];
    for (let index = 0; index < frame.children.length; ) {
      const child = frame.children[index] as Frame;
      // A block mapping ends with a failed try at one more key.
      if (child.kind === null && skipBlank(this.text, child.open) >= child.close) break;
      const [entry, used] = this.entry(frame.children, index, true);
      entries.push(entry);
      index += used;
    }
    const [first] = entries;
    if (!first || (this.text[contentStart] === '{' && first.start > contentStart)) {
      return this.flow('mapping', contentStart, entries);
    }
    return { kind: 'mapping', flow: false, start: first.start, end: entries.at(-1)?.value.end ?? 0, entries };
  }

  private flow(kind: Collection['kind'], start: number, entries: Entry[]): Collection {
    let close = skipBlank(this.text, entries.at(-1)?.value.end ?? start + 1);
    if (this.text[close] === ',') close = skipBlank(this.text, close + 1);
    return { kind, flow: true, start, end: close + 1, entries };
  }

  private sequence(frame: Frame, start: number): Collection {
    const entries: Entry[] = [];
    let index = 0;
    if (this.text[start] === '[') {
      while (index < frame.children.length) {
        const [entry, used] = this.entry(frame.children, index, false);
        // `[a: 1]` holds a mapping that has no braces.
        const pair: Node = { kind: 'mapping', flow: true, start: entry.start, end: entry.value.end, entries: [entry] };
        entries.push(entry.key ? { start: entry.start, merges: false, value: pair } : entry);
        index += used;
      }
      return this.flow('sequence', start, entries);
    }
    let end = start;
    for (const _ of frame.result as unknown[]) {
      const dash = skipBlank(this.text, end);
      const child = frame.children[index];
      // An empty item is not reported at all.
      const isWritten = child !== undefined && child.open <= skipBlank(this.text, dash + 1);
      const value: Node = isWritten
        ? this.node(child)
        : { kind: 'scalar', start: dash + 1, end: dash + 1, value: null };
      if (isWritten) index++;
      entries.push({ start: dash, merges: false, value });
      end = value.end;
    }
    return { kind: 'sequence', flow: false, start, end, entries };
  }
}

type Listener = NonNullable<yaml.LoadOptions['listener']>;

/** Builds the tree of `text` from what js-yaml tells the listener while `load` parses it. */
export function buildTree(text: string, load: (listener: Listener) => void): Tree {
  const frameAt = (open: number): Frame => ({
    open,
    close: open,
    kind: null,
    result: null,
    anchor: null,
    children: [],
  });
  const top = frameAt(0);
  const stack = [top];
  let nodes = 0;
  load((event, state) => {
    if (event === 'open') {
      stack.push(frameAt(state.position));
      return;
    }
    const frame = stack.pop() as Frame;
    // Keys are nodes too.
    if (state.kind !== null && ++nodes > 2 * MAX_VALUES) throw new TooLarge();
    frame.close = state.position;
    frame.kind = state.kind;
    frame.result = state.result;
    frame.anchor = (state as yaml.State & { anchor: string | null }).anchor;
    stack.at(-1)?.children.push(frame);
  });
  const builder = new TreeBuilder(text);
  const root = builder.node(top.children[0] ?? top);
  return { text, root, usesAnchors: builder.usesAnchors || text.includes('<<') };
}
