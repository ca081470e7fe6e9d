import type { Stretch } from '../model/location.ts';
import { lineEnd } from './lines.ts';
import { isCollection, type Node } from './tree.ts';

/** The comments in `range`, where `nodes` are all the nodes that it holds. A `#` inside a scalar is no comment. */
export function commentsIn(text: string, range: Stretch, nodes: readonly (Node | undefined)[]): string[] {
  const comments: string[] = [];
  if (!text.slice(range.start, range.end).includes('#')) return comments;
  let offset = range.start;
  const readUpTo = (end: number): void => {
    for (const [comment] of text.slice(offset, end).matchAll(/#.*/g)) comments.push(comment.trimEnd());
  };
  const visit = (node: Node | undefined): void => {
    if (!node) return;
    if (isCollection(node)) {
      for (const { key, value } of node.entries) {
        visit(key);
        visit(value);
      }
      return;
    }
    const isBlockScalar = node.end > node.start && '|>'.includes(text[node.start] ?? ' ');
    readUpTo(isBlockScalar ? lineEnd(text, node.start) : node.start);
    offset = node.end;
  };
  nodes.forEach(visit);
  readUpTo(range.end);
  return comments;
}
