import { skipBlank } from './build-tree.ts';
import type { Member, Opened, Piece } from './plan.ts';
import { editString } from './scalar-text.ts';
import { indentOf, printScalar, reindent, type Style } from './style.ts';
import { type Collection, type Entry, isCollection, type Node } from './tree.ts';

export function isBlockStyle(text: string, node: Node): boolean {
  return isCollection(node) ? !node.flow : node.end > node.start && '|>'.includes(text[node.start] ?? ' ');
}

interface Placement {
  /** Of the line on which the piece starts. */
  indent: string;
  /** Whether a new collection puts each entry on its own line. */
  spread: boolean;
  /** The node that stood there, whose quotes a new scalar takes over. */
  replacing?: Node;
}

/** Prints pieces as JSON or in YAML's flow style. */
export class FlowPrinter {
  constructor(
    private readonly text: string,
    private readonly style: Style,
  ) {}

  print(piece: Piece, { indent, spread, replacing }: Placement): string {
    const { text } = this;
    if (piece.kind === 'scalar') {
      const edited = replacing && !isBlockStyle(text, replacing) ? this.edited(replacing, piece) : undefined;
      return edited ?? printScalar(piece.value, this.style, replacing && text[replacing.start]);
    }
    if (piece.kind === 'opened') return this.collection(piece, indent, spread);
    const { start, end } = piece.node;
    if (isBlockStyle(text, piece.node) || start === end) return this.print(piece.reprint(), { indent, spread });
    return reindent(text.slice(start, end), indentOf(text, start), indent);
  }

  /** The old string with only its changed words rewritten. A single word is simply printed anew. */
  edited(old: Node, piece: Piece): string | undefined {
    const isPhrase = old.kind === 'scalar' && /[\s=]/.test(String(old.value));
    return isPhrase && piece.kind === 'scalar' ? editString(this.text, old, piece.value) : undefined;
  }

  /** The key as it was written, or the new one in the same quotes. */
  key({ key, origin }: Member): string {
    const written = origin?.entry.key;
    if (origin && written && origin.entry.name === key) return this.text.slice(origin.entry.start, written.end);
    return printScalar(key, this.style, written && this.text[written.start]);
  }

  private collection({ node, members, isMapping }: Opened, indent: string, inherited: boolean): string {
    const { text, style } = this;
    const [open, close] = isMapping ? '{}' : '[]';
    const live = members.filter(({ piece }) => piece);
    const own = node?.flow && text[node.start] === open ? node : undefined;
    if (live.length === 0) return own?.entries.length === 0 ? text.slice(own.start, own.end) : `${open}${close}`;

    const moved = (start: number, end: number): string =>
      reindent(text.slice(start, end), indentOf(text, own?.start ?? 0), indent);
    const [first, last] = [own?.entries[0], own?.entries.at(-1)];
    const freshOpening = inherited ? style.lineBreak + indent + style.flowIndent : '';
    const opening = own && first ? moved(own.start + 1, first.start) : freshOpening;
    const entryIndent = /[\r\n]([ \t]*)$/.exec(opening)?.[1];
    const spread = entryIndent !== undefined;
    const gaps = own ? this.gaps(own) : new Map<Entry, [number, number]>();

    let lineIndent = indent;
    const printed = live.map((member, index) => {
      const gap = member.origin && gaps.get(member.origin.entry);
      const keepsGap = gap && (spread || (index === 0) === (member.origin?.entry === first));
      const inline = index === 0 ? opening : style.space;
      const before = keepsGap ? moved(...gap) : spread ? style.lineBreak + entryIndent : inline;
      lineIndent = /[\r\n]([ \t]*)$/.exec(before)?.[1] ?? lineIndent;
      const end = member.origin?.entry.value.end ?? 0;
      const after = gap && member.origin?.entry !== last ? moved(end, skipBlank(text, end)) : '';
      return before + this.member(member, lineIndent, spread) + after;
    });
    const closing = own && last ? moved(last.value.end, own.end - 1) : spread ? style.lineBreak + indent : '';
    return `${open}${printed.join(',')}${closing}${close}`;
  }

  /** What stands between each entry and the comma or bracket before it. */
  private gaps({ entries, start }: Collection): Map<Entry, [number, number]> {
    return new Map(
      entries.map((entry, index) => {
        const previous = entries[index - 1];
        return [entry, [(previous ? skipBlank(this.text, previous.value.end) : start) + 1, entry.start]];
      }),
    );
  }

  private member(member: Member, indent: string, spread: boolean): string {
    const { text } = this;
    const { key, origin } = member;
    const written = origin?.entry.value;
    const wasFlow = origin?.parent.flow === true;
    // Outside flow style a plain scalar may hold commas and brackets.
    const needsQuotes = member.piece?.kind === 'kept' && member.piece.node.kind === 'scalar' && !wasFlow;
    const piece = needsQuotes && member.piece?.kind === 'kept' ? member.piece.reprint() : (member.piece as Piece);
    const keepsLead = origin && written && wasFlow && (key === undefined) === (origin.entry.key === undefined);
    if (keepsLead && piece.kind === 'kept' && piece.node.start === piece.node.end) {
      return (
        (key === undefined ? '' : this.key(member)) +
        text.slice(origin.entry.key?.end ?? origin.entry.start, written.end)
      );
    }
    const value = this.print(piece, { indent, spread, replacing: written });
    if (keepsLead && written.end > written.start) {
      const lead = text.slice(origin.entry.key?.end ?? origin.entry.start, written.start);
      return (key === undefined ? '' : this.key(member)) + lead + value;
    }
    const anchor = anchorOf(member.piece);
    return (key === undefined ? '' : `${this.key(member)}:${this.style.space}`) + (anchor && `${anchor} `) + value;
  }
}

/** `&name`, or nothing. */
export function anchorOf(piece: Piece | undefined): string {
  const name = piece?.kind === 'scalar' ? piece.anchor : piece?.node?.anchor;
  return name === undefined ? '' : `&${name}`;
}
