import type { Catalog } from '../model/catalog.ts';
import type { Draft } from '../model/draft.ts';
import type { Document, Reading, Source, Spot, Subject } from '../model/subject.ts';
import { type Path, valueAt } from '../model/value.ts';
import type { Lines } from '../syntax/lines.ts';
import { locate } from '../syntax/locate.ts';
import { type Parsed, parseDocument } from '../syntax/parse.ts';
import { rewrite } from '../syntax/rewrite.ts';
import type { Range } from '../syntax/split.ts';
import type { Tree } from '../syntax/tree.ts';
import { readObjects, retypeList } from './objects.ts';

export interface FileContext {
  source: Source;
  lines: Lines;
  catalog: Catalog;
}

interface Part {
  tree: Tree;
  offset: number;
}

const WHOLE = Symbol('whole');

// Findings come one document at a time, and a tree is several times the size of its text, so only the latest is kept.
let latest: { document: Document; parsed: Parsed; parts: Map<unknown, Part> } | undefined;

export class ManifestDocument implements Document {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly locked: string | undefined;
  readonly repeatedKeys: readonly Path[];
  private readonly text: string;
  private held: Parsed | undefined;

  constructor(
    private readonly context: FileContext,
    range: Range,
    parsed: Parsed,
    private readonly isTemplate = false,
  ) {
    this.file = context.source.name;
    this.held = parsed;
    this.text = parsed.text;
    this.start = range.start;
    this.end = range.end;
    // In a template, the two branches of a condition may well set the same key.
    this.repeatedKeys = isTemplate ? [] : parsed.repeatedKeys;
    if (isTemplate) this.locked = 'it is a template';
    else if (valueAt(parsed.value, 'sops', 'mac'))
      this.locked = 'it is encrypted with SOPS, whose checksum covers every value';
  }

  get value(): unknown {
    return (this.held ?? this.open().parsed).value;
  }

  release(): void {
    this.held = undefined;
  }

  private open(): NonNullable<typeof latest> {
    if (latest?.document !== this) {
      latest = { document: this, parsed: this.held ?? parseDocument(this.text), parts: new Map() };
    }
    return latest;
  }

  /** A tree that holds at least the given top-level key. */
  private part(key: unknown): Part {
    const { parsed, parts } = this.open();
    const known = parts.get(WHOLE) ?? parts.get(key);
    if (known) return known;
    const section = typeof key === 'string' ? parsed.section?.(key) : undefined;
    const part = section ?? { tree: parsed.tree(), offset: 0 };
    parts.set(section ? key : WHOLE, part);
    return part;
  }

  locate(path: Path, part: 'key' | 'value'): Spot {
    const { tree, offset } = this.part(path[0]);
    return locate(tree, this.start + offset, this.context.lines, this.file, path, part);
  }

  read(value: unknown = this.value): Reading {
    const { source, catalog } = this.context;
    return readObjects(value, { document: this, catalog, partial: this.isTemplate || source.role === 'patch' });
  }

  subjects(value: unknown): Subject[] {
    return this.read(value).subjects;
  }

  rewrite(draft: Draft): string {
    retypeList(draft);
    return rewrite(this.part(WHOLE).tree, draft);
  }
}
