import type { Catalog } from '../model/catalog.ts';
import type { Draft } from '../model/draft.ts';
import { inArchive } from '../model/location.ts';
import type { Document, Reading, Source, Spot, Subject } from '../model/subject.ts';
import { type Path, valueAt } from '../model/value.ts';
import { Lines } from '../syntax/lines.ts';
import { locate } from '../syntax/locate.ts';
import { type Parsed, parseDocument } from '../syntax/parse.ts';
import { rewrite } from '../syntax/rewrite.ts';
import { type Range, splitDocuments } from '../syntax/split.ts';
import { SyntaxProblem } from '../syntax/syntax-problem.ts';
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
    this.file = context.source.archive ?? context.source.name;
    this.held = parsed;
    this.text = parsed.text;
    this.start = range.start;
    this.end = range.end;
    // In a template, the two branches of a condition may well set the same key.
    this.repeatedKeys = isTemplate ? [] : parsed.repeatedKeys;
    const { role, archive, locked } = context.source;
    if (isTemplate || role === 'chart-template') this.locked = 'it is a template';
    else if (archive ?? locked) this.locked = locked ?? 'it is packed';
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
    const { source, lines } = this.context;
    const spot = locate(tree, this.start + offset, lines, source.name, path, part);
    return { ...spot, location: inArchive(source.archive, spot.location) };
  }

  read(value: unknown = this.value): Reading {
    const { source, catalog } = this.context;
    const partial = this.isTemplate || source.role !== undefined;
    // What is piped in, or lies in a must-gather's folders, comes from a cluster if it has a uid.
    const isDump = source.name === '-' || /(?:^|\/)(?:namespaces|cluster-scoped-resources)\//.test(source.name);
    return readObjects(value, { document: this, catalog, partial, isDump });
  }

  subjects(value: unknown): Subject[] {
    return this.read(value).subjects;
  }

  rewrite(draft: Draft): string {
    retypeList(draft);
    return rewrite(this.part(WHOLE).tree, draft);
  }
}

/** For a file that holds one document, or none. Throws a `SyntaxProblem`. */
export function firstDocument(source: Source, catalog: Catalog): ManifestDocument {
  const [range = { start: 0, end: 0 }] = splitDocuments(source.text);
  const parsed = parseDocument(source.text.slice(range.start, range.end));
  return new ManifestDocument({ source, catalog, lines: new Lines(source.text) }, range, parsed);
}

/** The documents that parse, whatever they hold. */
export function documentsOf(source: Source, catalog: Catalog): ManifestDocument[] {
  const context = { source, catalog, lines: new Lines(source.text) };
  return splitDocuments(source.text).flatMap((range) => {
    try {
      return [new ManifestDocument(context, range, parseDocument(source.text.slice(range.start, range.end)))];
    } catch (error) {
      if (error instanceof SyntaxProblem) return [];
      throw error;
    }
  });
}
