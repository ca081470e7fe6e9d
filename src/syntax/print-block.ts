import { commentsIn } from './comments.ts';
import { lineEnd, lineStart } from './lines.ts';
import type { Member, Opened, Origin, Piece } from './plan.ts';
import { anchorOf, FlowPrinter, isBlockStyle } from './print-flow.ts';
import { columnOf, indentOf, reindent, type Style } from './style.ts';
import { type Collection, type Entry, isCollection } from './tree.ts';

const spaces = (width: number): string => ' '.repeat(Math.max(0, width));

/** A flow collection turns to block style when it was empty, or when it takes in a collection written that way. */
function needsBlock({ node, members }: Opened): boolean {
  const bringsBlock = ({ origin, piece }: Member): boolean =>
    piece !== undefined &&
    ((origin?.parent.flow === false && isCollection(origin.entry.value)) ||
      (piece.kind === 'opened' && piece.members.some(bringsBlock)));
  if (!members.some(({ piece }) => piece)) return false;
  return !node?.flow || node.entries.length === 0 || members.some(bringsBlock);
}

/** Prints pieces in YAML's block style, reusing each entry's text along with the comments above and beside it. */
export class BlockPrinter {
  private readonly flow: FlowPrinter;
  private readonly previous = new Map<Entry, Entry | undefined>();

  constructor(
    private readonly text: string,
    private readonly style: Style,
    /** Takes, from the comments of an entry that was removed or reshaped, those that would otherwise be lost. */
    private readonly rescue: (comments: () => string[]) => string[],
  ) {
    this.flow = new FlowPrinter(text, style);
  }

  /** Starts with a line break, unless `compact`: then the first entry goes on the current line, after `lead`. */
  collection({ members }: Opened, column: number, compactLead?: string): string {
    const printed = members.map((member) => this.member(member, column)).join('');
    const opening = this.style.lineBreak + spaces(column);
    const canJoin =
      compactLead !== undefined && printed.startsWith(opening) && !/[\s#]/.test(printed[opening.length] ?? '');
    return canJoin ? compactLead + printed.slice(opening.length) : printed;
  }

  /** Where the comments and blank lines above an entry start. Nothing if it shares its line with a dash. */
  private leadStart({ entry, parent }: Origin): number | undefined {
    const { text } = this;
    if (!this.previous.has(entry)) {
      for (const [index, sibling] of parent.entries.entries()) this.previous.set(sibling, parent.entries[index - 1]);
    }
    const previous = this.previous.get(entry);
    if (previous) return lineEnd(text, previous.value.end);
    let start = lineStart(text, entry.start);
    if (text.slice(start, entry.start).trim() !== '') return undefined;
    while (start > 0) {
      const end = start - (text.endsWith('\r\n', start) ? 2 : 1);
      start = lineStart(text, end);
      if (!/^\s*(#|$)/.test(text.slice(start, end))) return end;
    }
    // What is above the first key of a document belongs to the document.
    return undefined;
  }

  private member(member: Member, column: number): string {
    const { text } = this;
    const { origin, piece } = member;
    const newLine = this.style.lineBreak + spaces(column);
    if (!origin) return piece ? newLine + this.fresh(member, piece, column) : '';

    const { entry, parent } = origin;
    const leadStart = parent.flow ? undefined : this.leadStart(origin);
    const body =
      piece && ((!parent.flow && this.reused(member, origin, piece, column)) || this.fresh(member, piece, column));
    const range = {
      start: leadStart ?? entry.start,
      end: parent.flow ? entry.value.end : lineEnd(text, entry.value.end),
    };
    const isIntact = piece?.kind === 'kept' && !parent.flow && (member.key === undefined) === (entry.key === undefined);
    const rescued = isIntact ? [] : this.rescue(() => commentsIn(text, range, [entry.key, entry.value]));
    if (body === undefined) return rescued.map((comment) => newLine + comment).join('');
    const from = spaces(columnOf(text, entry.start));
    const lead = leadStart === undefined ? newLine : reindent(text.slice(leadStart, entry.start), from, spaces(column));
    return lead + rescued.map((comment) => comment + newLine).join('') + body;
  }

  /** The entry in its old layout, if the new value fits that. */
  private reused(member: Member, { entry }: Origin, piece: Piece, column: number): string | undefined {
    const { text } = this;
    if ((member.key === undefined) !== (entry.key === undefined)) return undefined;
    const { value } = entry;
    const head = entry.key ? this.flow.key(member) : '-';
    const afterHead = entry.key?.end ?? entry.start + 1;
    const shift = column - columnOf(text, entry.start);
    const moved = (start: number, end: number): string =>
      reindent(text.slice(start, end), spaces(column - shift), spaces(column));

    if (piece.kind === 'kept') return head + moved(afterHead, lineEnd(text, value.end));
    if (piece.kind === 'opened' && needsBlock(piece)) {
      const first = piece.node?.flow === false ? piece.node.entries[0] : undefined;
      if (!first) return undefined;
      const leadStart = this.leadStart({ entry: first, parent: piece.node as Collection });
      const inner = columnOf(text, first.start) + shift;
      if (leadStart === undefined) return head + this.collection(piece, inner, text.slice(afterHead, first.start));
      return head + moved(afterHead, leadStart) + this.collection(piece, inner);
    }
    if (isBlockStyle(text, value)) {
      const edited = shift === 0 ? this.flow.edited(value, piece) : undefined;
      return edited && head + text.slice(afterHead, value.start) + edited;
    }
    const indent = spaces(indentOf(text, value.start).length + shift);
    const printed = this.flow.print(piece, { indent, spread: false, replacing: value });
    const lead = moved(afterHead, value.start) + (value.start === value.end ? ' ' : '');
    return head + lead + printed + text.slice(value.end, lineEnd(text, value.end));
  }

  private fresh(member: Member, given: Piece, column: number): string {
    const { text, style } = this;
    const piece = given.kind === 'kept' && isBlockStyle(text, given.node) ? given.reprint() : given;
    const anchor = anchorOf(given);
    const head = (member.key === undefined ? '-' : `${this.flow.key(member)}:`) + (anchor && ` ${anchor}`);
    if (piece.kind !== 'opened' || !needsBlock(piece)) {
      const replacing = member.origin?.entry.value;
      return `${head} ${this.flow.print(piece, { indent: spaces(column), spread: false, replacing })}`;
    }
    if (member.key === undefined) return head + this.collection(piece, column + 2, anchor ? undefined : ' ');
    return head + this.collection(piece, column + (piece.isMapping ? style.mappingIndent : style.sequenceIndent));
  }
}
