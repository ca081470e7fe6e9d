import type { Path } from '../model/value.ts';

interface Span {
  /** Offsets of the content, without anchor or tag. An empty value has no width. */
  start: number;
  end: number;
  anchor?: string;
}

export interface Scalar extends Span {
  kind: 'scalar';
  value: unknown;
}

export interface Alias extends Span {
  kind: 'alias';
  name: string;
  target: Node | undefined;
}

export interface Collection extends Span {
  kind: 'mapping' | 'sequence';
  flow: boolean;
  entries: Entry[];
}

export type Node = Scalar | Alias | Collection;

/** A key with its value, or a list item. */
export interface Entry {
  /** At the key or the dash. */
  start: number;
  key?: Node;
  name?: string;
  /** Whether it is a `<<` key. */
  merges: boolean;
  value: Node;
}

/** A document's syntax, with offsets into `text`. */
export interface Tree {
  text: string;
  root: Node;
  usesAnchors: boolean;
}

export function isCollection(node: Node): node is Collection {
  return node.kind === 'mapping' || node.kind === 'sequence';
}

function resolveAlias(node: Node): Node {
  return node.kind === 'alias' && node.target ? node.target : node;
}

/** The mappings that a `<<` entry brings in, the one that wins first. */
export function mergeSources(entry: Entry): Node[] {
  return entry.value.kind === 'sequence' ? entry.value.entries.map(({ value }) => value) : [entry.value];
}

const keyIndexes = new WeakMap<Collection, Map<string, Entry>>();

/** The entry that gives each key its value: the last one with that name, or a `<<` below it that also has the key. */
function effectiveEntries(mapping: Collection): Map<string, Entry> {
  let index = keyIndexes.get(mapping);
  if (!index) {
    index = new Map();
    keyIndexes.set(mapping, index);
    for (const entry of mapping.entries) {
      if (!entry.merges) index.set(entry.name ?? '', entry);
      else {
        for (const source of mergeSources(entry).map(resolveAlias)) {
          if (source.kind === 'mapping') for (const name of effectiveEntries(source).keys()) index.set(name, entry);
        }
      }
    }
  }
  return index;
}

export function entryAt(node: Node, step: string | number): Entry | undefined {
  if (node.kind === 'sequence') return typeof step === 'number' ? node.entries[step] : undefined;
  if (node.kind !== 'mapping') return undefined;
  const { entries } = node;
  const isWorthIndex = entries.length > 16 || entries.some(({ merges }) => merges);
  return isWorthIndex
    ? effectiveEntries(node).get(String(step))
    : entries.findLast(({ name }) => name === String(step));
}

export interface Reached {
  entry: Entry | undefined;
  parent: Collection | undefined;
  /** False when the path leaves the written text, at an alias, a merge or a missing key; `entry` is then the last one. */
  exact: boolean;
}

export function follow(root: Node, path: Path): Reached {
  let reached: Reached = { entry: undefined, parent: undefined, exact: true };
  for (const step of path) {
    const node = reached.entry?.value ?? root;
    const entry = entryAt(node, step);
    if (!entry || !isCollection(node)) return { ...reached, exact: false };
    reached = { entry, parent: node, exact: !entry.merges };
    if (entry.merges) break;
  }
  return reached;
}
