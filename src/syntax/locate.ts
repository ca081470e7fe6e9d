import { memoize } from '../model/collections.ts';
import type { Span, Spot } from '../model/subject.ts';
import type { Path } from '../model/value.ts';
import type { Lines, Position } from './lines.ts';
import { writtenOffsets } from './scalar-text.ts';
import { type Entry, follow, type Node, type Scalar, type Tree } from './tree.ts';

const LONGEST_EXCERPT = 200;

function isShowable(node: Node, text: string): boolean {
  const { start, end } = node;
  const isShort = end > start && end - start <= LONGEST_EXCERPT;
  return (node.kind === 'scalar' || node.kind === 'alias') && isShort && !/[\r\n]/.test(text.slice(start, end));
}

/** A list item or a whole document has no key, so its first one stands for it. */
function firstKeyed(entry: Entry | undefined, root: Node): Entry | undefined {
  const node = entry?.value ?? root;
  return entry?.key || node.kind !== 'mapping' ? entry : (node.entries[0] ?? entry);
}

function across(file: string, { line, column }: Position, width: number): Spot['location'] {
  return { file, line, column, endLine: line, endColumn: column + width };
}

/** The excerpt holds the stretch alone: the rest of a command line could be a secret. */
export function locateSpan(lines: Lines, file: string, [start, end]: Span): Spot {
  const from = lines.position(start);
  const marked = lines.text.slice(start, Math.min(end, start + LONGEST_EXCERPT + 1));
  if (marked === '' || marked.length > LONGEST_EXCERPT || /[\r\n]/.test(marked)) return { location: { file, ...from } };
  const indent = from.column < LONGEST_EXCERPT ? lines.text.slice(start - from.column + 1, start) : '…';
  const shown = (/^[\s-]*$/.test(indent) ? indent : '… ') + marked;
  return {
    location: across(file, from, marked.length),
    excerpt: /^[ \t]*(?:[\r\n]|$)/.test(lines.text.slice(end, end + LONGEST_EXCERPT)) ? shown : `${shown} …`,
    highlight: [shown.length - marked.length, shown.length],
  };
}

const offsetsOf = memoize((node: Scalar, text: string) => writtenOffsets(text, node));

/** Finds a stretch of the string at a path, unless an alias stands for that string. */
export function locateInString(
  tree: Tree,
  base: number,
  lines: Lines,
  file: string,
  path: Path,
  [start, end]: Span,
): Spot {
  const { entry, exact } = follow(tree.root, path);
  if (!exact || entry?.value.kind !== 'scalar') return locate(tree, base, lines, file, path, 'key');
  const offsets = offsetsOf(entry.value, tree.text);
  const from = base + (offsets[start] ?? entry.value.start);
  return locateSpan(lines, file, [from, end > start ? base + (offsets[end - 1] ?? 0) + 1 : from]);
}

/**
 * Finds a path in a document that starts at `base` in `lines`. The excerpt holds the key and, only if `part` is `value`,
 * its value: anything else on the line could be a secret.
 */
export function locate(tree: Tree, base: number, lines: Lines, file: string, path: Path, part: 'key' | 'value'): Spot {
  const reached = follow(tree.root, path);
  const entry = firstKeyed(reached.entry, tree.root);
  const text = (start: number, end: number): string => lines.text.slice(base + start, base + end);
  const showsValue =
    entry !== undefined &&
    entry === reached.entry &&
    isShowable(entry.value, tree.text) &&
    (entry.value.kind === 'alias' || (reached.exact && part === 'value'));
  const marked = showsValue ? entry.value : entry?.key;
  const from = lines.position(base + (marked?.start ?? entry?.start ?? tree.root.start));
  if (!entry || !marked || !isShowable(marked, tree.text)) return { location: { file, ...from } };

  const width = marked.end - marked.start;
  const isOnKeyLine = marked.start - entry.start < Math.min(from.column, LONGEST_EXCERPT);
  const start = isOnKeyLine ? entry.start : marked.start;
  const indentWidth = from.column - 1 - (marked.start - start);
  const indent = indentWidth < LONGEST_EXCERPT ? text(start - indentWidth, start) : '…';
  const shown = (/^[\s{[-]*$/.test(indent) ? indent : '… ') + text(start, marked.end);
  const hidesValue = !showsValue && entry.value.end > entry.value.start;
  const isInline = hidesValue && lines.position(base + entry.value.start).line === from.line;
  return {
    location: across(file, from, width),
    excerpt: showsValue ? shown : `${shown}:${isInline ? ' …' : ''}`,
    highlight: [shown.length - width, shown.length],
  };
}
