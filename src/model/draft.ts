import { childrenOf, isFields, isSet, type Path, valueAt } from './value.ts';

/** As `after`, puts a new key before all others. */
export const FIRST = '';

/** Replaces a stretch of the string at `path`. */
export interface Splice {
  op: 'splice';
  path: Path;
  start: number;
  end: number;
  text: string;
}

/** `after` names the sibling that a new key should follow; by default it goes last. */
export type Edit =
  | { op: 'set' | 'default'; path: Path; value: unknown; after?: string }
  | { op: 'move' | 'copy'; path: Path; to: Path; after?: string }
  | { op: 'insert'; path: Path; value: unknown }
  | { op: 'remove'; path: Path }
  | Splice;

export const remove = (...path: Path): Edit => ({ op: 'remove', path });

/** Makes an edit's paths start further out. */
export function under(base: Path, edit: Edit): Edit {
  const path = [...base, ...edit.path];
  return 'to' in edit ? { ...edit, path, to: [...base, ...edit.to] } : { ...edit, path };
}

export interface Slot {
  /** Absent for a list item. */
  key?: string;
  draft: Draft;
}

/**
 * A value under edit that remembers where each part came from, so that a printer can reuse the original text.
 * Only the collections on an edited path are opened into slots.
 */
export class Draft {
  private opened: Slot[] | undefined;
  private stale = false;

  constructor(
    private current: unknown,
    /** Where this stood in the original document, if it did. */
    readonly origin: Path | undefined,
    /** Whether it has taken the place of the value at `origin`, rather than being that value. */
    readonly replaced = false,
  ) {}

  get value(): unknown {
    if (this.stale) {
      this.current = Array.isArray(this.current)
        ? this.slots.map(({ draft }) => draft.value)
        : Object.fromEntries(this.slots.map(({ key, draft }) => [key, draft.value]));
      this.stale = false;
    }
    return this.current;
  }

  get isOpen(): boolean {
    return this.opened !== undefined;
  }

  get slots(): Slot[] {
    const inherited = this.replaced ? undefined : this.origin;
    this.opened ??= childrenOf(this.current).map(([key, child]) => ({
      key: typeof key === 'string' ? key : undefined,
      draft: new Draft(child, inherited && [...inherited, key]),
    }));
    return this.opened;
  }

  apply(edit: Edit): void {
    const existing = this.find(edit.path);
    if (edit.op === 'set' || edit.op === 'default') {
      if (edit.op === 'default' && existing && isSet(existing.current)) return;
      if (existing?.current === edit.value) return;
      this.put(edit.path, new Draft(edit.value, existing?.origin, true), edit.after);
    } else if (edit.op === 'splice') {
      const old = String(existing?.current);
      this.apply({ op: 'set', path: edit.path, value: old.slice(0, edit.start) + edit.text + old.slice(edit.end) });
    } else if (edit.op === 'insert') {
      this.parentOf(edit.path).slots.splice(Number(edit.path.at(-1)), 0, { draft: new Draft(edit.value, undefined) });
    } else if (existing && edit.op === 'remove') {
      this.take(edit.path, existing);
    } else if (existing && (edit.op === 'move' || edit.op === 'copy')) {
      // What is new at the destination takes the place of what leaves, so that keys keep their order.
      const after = edit.after ?? (edit.op === 'move' ? this.siblingOnTheWay(edit.path, edit.to) : undefined);
      this.put(edit.to, existing.clone(), after, edit.after === undefined ? edit.path.length : edit.to.length);
      if (edit.op === 'move') this.take(edit.path, existing);
    }
  }

  private siblingOnTheWay(from: Path, to: Path): string | undefined {
    return from.slice(0, -1).every((step, index) => to[index] === step) ? String(from.at(-1)) : undefined;
  }

  private clone(): Draft {
    const copy = new Draft(this.value, this.origin, this.replaced);
    copy.opened = this.opened?.map(({ key, draft }) => ({ key, draft: draft.clone() }));
    return copy;
  }

  private indexOf(step: string | number): number {
    if (typeof step === 'number') return Array.isArray(this.current) && step < this.slots.length ? step : -1;
    return this.slots.findIndex(({ key }) => key === step);
  }

  private find(path: Path): Draft | undefined {
    if (!this.opened && valueAt(this.current, ...path) === undefined) return undefined;
    const [step, ...rest] = path;
    return step === undefined ? this : this.slots[this.indexOf(step)]?.draft.find(rest);
  }

  private take(path: Path, draft: Draft): void {
    const { slots } = this.parentOf(path);
    const index = slots.findIndex((slot) => slot.draft === draft);
    if (index >= 0) slots.splice(index, 1);
  }

  private put(path: Path, draft: Draft, after: string | undefined, afterDepth = path.length): void {
    const parent = this.parentOf(path, after, afterDepth);
    parent.place(path.at(-1) ?? '', draft, afterDepth === path.length ? after : undefined);
  }

  private place(step: string | number, draft: Draft, after: string | undefined): void {
    this.stale = true;
    const slot = this.slots[this.indexOf(step)];
    if (slot) {
      slot.draft = draft;
      return;
    }
    const anchor = after === undefined ? -1 : this.indexOf(after);
    const key = typeof step === 'string' ? step : undefined;
    this.slots.splice(anchor < 0 && after !== FIRST ? this.slots.length : anchor + 1, 0, { key, draft });
  }

  /** Opens the way to a path, creating the collections that are missing. */
  private parentOf(path: Path, after?: string, afterDepth = 0): Draft {
    let parent: Draft = this;
    for (const [index, step] of path.slice(0, -1).entries()) {
      let child = parent.slots[parent.indexOf(step)]?.draft;
      const wantsList = typeof path[index + 1] === 'number';
      if (!child || !(wantsList ? Array.isArray(child.current) : isFields(child.current))) {
        child = new Draft(wantsList ? [] : {}, child?.origin, true);
        parent.place(step, child, index + 1 === afterDepth ? after : undefined);
      }
      parent.stale = true;
      parent = child;
    }
    parent.stale = true;
    return parent;
  }
}

export function draftOf(value: unknown, edits: readonly Edit[]): Draft {
  const draft = new Draft(value, []);
  for (const edit of edits) draft.apply(edit);
  return draft;
}
