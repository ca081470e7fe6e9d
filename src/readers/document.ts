import type { Catalog } from '../model/catalog.ts';
import type { Draft } from '../model/draft.ts';
import type { Document, Reading, Source, Spot, Subject } from '../model/subject.ts';
import { type Path, valueAt } from '../model/value.ts';
import type { Lines } from '../syntax/lines.ts';
import { locate } from '../syntax/locate.ts';
import type { Parsed } from '../syntax/parse.ts';
import { rewrite } from '../syntax/rewrite.ts';
import type { Range } from '../syntax/split.ts';
import type { Tree } from '../syntax/tree.ts';
import { readObjects } from './objects.ts';

export interface FileContext {
  source: Source;
  lines: Lines;
  catalog: Catalog;
}

// Findings come one document at a time, and a tree is several times the size of its text, so only the latest is kept.
let latest: { parsed: Parsed; tree: Tree } | undefined;

export class ManifestDocument implements Document {
  readonly file: string;
  readonly value: unknown;
  readonly start: number;
  readonly end: number;
  readonly locked: string | undefined;
  readonly repeatedKeys: readonly Path[];

  constructor(
    private readonly context: FileContext,
    range: Range,
    private readonly parsed: Parsed,
    private readonly isTemplate = false,
  ) {
    this.file = context.source.name;
    this.value = parsed.value;
    this.start = range.start;
    this.end = range.end;
    // In a template, the two branches of a condition may well set the same key.
    this.repeatedKeys = isTemplate ? [] : parsed.repeatedKeys;
    if (isTemplate) this.locked = 'it is a template';
    else if (valueAt(parsed.value, 'sops', 'mac'))
      this.locked = 'it is encrypted with SOPS, whose checksum covers every value';
  }

  private get tree(): Tree {
    if (latest?.parsed !== this.parsed) latest = { parsed: this.parsed, tree: this.parsed.tree() };
    return latest.tree;
  }

  locate(path: Path, part: 'key' | 'value'): Spot {
    return locate(this.tree, this.start, this.context.lines, this.file, path, part);
  }

  read(value: unknown = this.value): Reading {
    const { source, catalog } = this.context;
    return readObjects(value, { document: this, catalog, partial: this.isTemplate || source.role === 'patch' });
  }

  subjects(value: unknown): Subject[] {
    return this.read(value).subjects;
  }

  rewrite(draft: Draft): string {
    return rewrite(this.tree, draft);
  }
}
