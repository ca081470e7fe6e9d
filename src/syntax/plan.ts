import { isDeepStrictEqual } from 'node:util';
import type { Draft } from '../model/draft.ts';
import { isFields } from '../model/value.ts';
import {
  type Collection,
  type Entry,
  entryAt,
  follow,
  isCollection,
  mergeSources,
  type Node,
  type Tree,
} from './tree.ts';

/** What to print for a value: its old text, a new scalar, or a collection of further pieces. */
export type Piece =
  { kind: 'kept'; node: Node; reprint(): Piece } | { kind: 'scalar'; value: unknown; anchor?: string } | Opened;

export interface Opened {
  kind: 'opened';
  isMapping: boolean;
  /** The collection whose layout it keeps. */
  node?: Collection;
  members: Member[];
}

/** An entry of the old text, and the collection that held it. */
export interface Origin {
  entry: Entry;
  parent: Collection;
}

export interface Member {
  key?: string;
  origin?: Origin;
  /** Absent for an entry that has gone, whose comments may have to stay. */
  piece?: Piece;
}

/**
 * Decides which text can stay. It works in document order and tracks what each anchor stands for after the edits, so an
 * alias or `<<` stays only while it still gives the right value. That keeps an edit from reaching whatever shares an anchor.
 */
class Planner {
  private readonly anchors = new Map<string, unknown>();
  private readonly placed = new Set<Entry>();

  constructor(private readonly tree: Tree) {}

  piece(draft: Draft, written: Node | undefined): Piece {
    const { value } = draft;
    const node = draft.replaced ? undefined : written;
    const reprint = (): Piece => this.fresh(draft, node && isCollection(node) ? node : undefined);
    if (written?.kind === 'alias') {
      const holds = this.anchors.has(written.name) && isDeepStrictEqual(this.anchors.get(written.name), value);
      return holds ? { kind: 'kept', node: written, reprint } : reprint();
    }
    const isIntact = node && (!isCollection(node) || !(draft.isOpen || this.tree.usesAnchors));
    const piece: Piece = isIntact ? { kind: 'kept', node, reprint } : reprint();
    if (piece.kind === 'scalar' && written?.kind === 'scalar') piece.anchor = written.anchor;
    const anchor = piece.kind === 'scalar' ? piece.anchor : node?.anchor;
    if (anchor !== undefined) this.anchors.set(anchor, value);
    return piece;
  }

  private fresh(draft: Draft, node: Collection | undefined): Piece {
    const { value } = draft;
    if (typeof value !== 'object' || value === null) return { kind: 'scalar', value };
    return { kind: 'opened', isMapping: isFields(value), node, members: this.members(draft, node) };
  }

  private originOf(draft: Draft): Origin | undefined {
    const { entry, parent, exact } = draft.origin ? follow(this.tree.root, draft.origin) : {};
    if (!entry || !parent || !exact) return undefined;
    // A second copy must not define the same anchors again.
    if (this.tree.usesAnchors && this.placed.has(entry)) return undefined;
    this.placed.add(entry);
    return { entry, parent };
  }

  /** Old entries keep their order; each new one follows the entry that is before it in the draft. */
  private arrange(draft: Draft, node: Collection | undefined): (Member & { draft?: Draft })[] {
    const staying = new Map<Entry, Member & { draft: Draft }>();
    const following = new Map<Entry | undefined, (Member & { draft: Draft })[]>([[undefined, []]]);
    const lastMerge = node?.entries.findLast(({ merges }) => merges);
    let previous: Entry | undefined;
    for (const { key, draft: child } of draft.slots) {
      const member = { key, draft: child, origin: this.originOf(child) };
      const entry = member.origin?.parent === node ? member.origin?.entry : undefined;
      if (entry && !staying.has(entry)) {
        staying.set(entry, member);
        previous = entry;
        continue;
      }
      // Above a `<<`, a key that it also has would be overridden.
      const after = lastMerge && (previous?.start ?? -1) < lastMerge.start ? lastMerge : previous;
      following.set(after, [...(following.get(after) ?? []), member]);
    }
    const old = (node?.entries ?? []).flatMap((entry) => [
      staying.get(entry) ?? { origin: node && { entry, parent: node } },
      ...(following.get(entry) ?? []),
    ]);
    return [...(following.get(undefined) ?? []), ...old];
  }

  private members(draft: Draft, node: Collection | undefined): Member[] {
    const fields = isFields(draft.value) ? draft.value : {};
    const merged = new Map<string, unknown>();
    const members: Member[] = [];
    for (const { key, origin, draft: child } of this.arrange(draft, node)) {
      if (child) {
        const isInherited = key !== undefined && !origin && merged.has(key);
        if (isInherited && isDeepStrictEqual(merged.get(key), child.value)) continue;
        members.push({ key, origin, piece: this.piece(child, origin?.entry.value) });
      } else if (origin) {
        const { entry } = origin;
        const stays = entry.merges ? this.mergeHolds(origin, fields, merged) : this.isShadowed(origin, fields);
        const piece: Piece = { kind: 'kept', node: entry.value, reprint: () => piece };
        members.push(stays ? { key: entry.name, origin, piece } : { origin });
      }
    }
    return members;
  }

  /** A repeated key that a later one overrides. It is the user's text, and harmless while that one is there. */
  private isShadowed({ entry, parent }: Origin, fields: object): boolean {
    const { name } = entry;
    return (
      name !== undefined && !this.tree.usesAnchors && Object.hasOwn(fields, name) && entryAt(parent, name) !== entry
    );
  }

  /** Whether a `<<` brings only keys that the mapping should have. If so, notes them in `merged`. */
  private mergeHolds({ entry, parent }: Origin, fields: object, merged: Map<string, unknown>): boolean {
    const sources = mergeSources(entry).map((source) =>
      source.kind === 'alias' ? this.anchors.get(source.name) : null,
    );
    if (!sources.every(isFields)) return false;
    const brought = sources.reverse().flatMap((source) => Object.entries(source));
    const isWrittenAbove = (key: string): boolean => {
      const own = entryAt(parent, key);
      return own !== undefined && !own.merges && own.start < entry.start;
    };
    if (brought.some(([key]) => !Object.hasOwn(fields, key) || isWrittenAbove(key))) return false;
    for (const [key, value] of brought) merged.set(key, value);
    return true;
  }
}

export function plan(tree: Tree, draft: Draft): Piece {
  return new Planner(tree).piece(draft, tree.root);
}
