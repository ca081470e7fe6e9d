import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../model/draft.ts';
import { commentsIn } from './comments.ts';
import { lineEnd } from './lines.ts';
import { parseDocument, parseTree } from './parse.ts';
import { type Piece, plan } from './plan.ts';
import { BlockPrinter } from './print-block.ts';
import { FlowPrinter } from './print-flow.ts';
import { columnOf, detectStyle, indentOf } from './style.ts';
import { SyntaxProblem } from './syntax-problem.ts';
import type { Tree } from './tree.ts';

/** A multiset of comments. */
class Tally {
  private readonly counts = new Map<string, number>();

  constructor(comments: readonly string[]) {
    for (const comment of comments) this.counts.set(comment, (this.counts.get(comment) ?? 0) + 1);
  }

  /** Removes one occurrence of each comment, and returns those that were there. */
  take(comments: readonly string[]): string[] {
    return comments.filter((comment) => {
      const left = this.counts.get(comment) ?? 0;
      if (left > 0) this.counts.set(comment, left - 1);
      return left > 0;
    });
  }

  get left(): string[] {
    return [...this.counts].flatMap(([comment, count]) => Array<string>(count).fill(comment));
  }
}

function allComments({ text, root }: Tree): string[] {
  return commentsIn(text, { start: 0, end: text.length }, [root]);
}

/** The comments around the root are copied as they are, so if there are no others, none needs watching. */
function commentsAtRisk(tree: Tree): string[] {
  const { text, root } = tree;
  const inside = commentsIn(text, { start: root.start, end: lineEnd(text, root.end) }, [root]);
  return inside.length > 0 ? allComments(tree) : [];
}

function lostComments(before: readonly string[], after: string): string[] {
  if (before.length === 0) return [];
  const tally = new Tally(before);
  tally.take(allComments(parseTree(after)));
  return tally.left;
}

function print(tree: Tree, piece: Piece, lost: readonly string[]): string {
  const { text, root } = tree;
  if (piece.kind !== 'opened') return text;
  const style = detectStyle(tree);
  const tally = new Tally(lost);
  if (piece.node?.flow) {
    const printed = new FlowPrinter(text, style).print(piece, { indent: indentOf(text, root.start), spread: false });
    return (
      text.slice(0, root.start) +
      lost.map((comment) => comment + style.lineBreak).join('') +
      printed +
      text.slice(root.end)
    );
  }
  const printer = new BlockPrinter(text, style, (comments) => (lost.length > 0 ? tally.take(comments()) : []));
  return (
    text.slice(0, root.start) +
    printer.collection(piece, columnOf(text, root.start), '') +
    text.slice(lineEnd(text, root.end))
  );
}

/** The document's text with the draft's edits. The result is read back, and refused unless value and comments are right. */
export function rewrite(tree: Tree, draft: Draft): string {
  const piece = plan(tree, draft);
  const comments = commentsAtRisk(tree);
  try {
    let text = print(tree, piece, []);
    let lost = lostComments(comments, text);
    if (lost.length > 0) {
      text = print(tree, piece, lost);
      lost = lostComments(comments, text);
    }
    if (lost.length === 0 && isDeepStrictEqual(parseDocument(text).value, draft.value)) return text;
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
  }
  throw new Error('its YAML is laid out in a way that cannot be edited without changing something else');
}
