import type { Draft } from '../model/draft.ts';
import { inArchive, type Stretch } from '../model/location.ts';
import type { Document, Kit, Reading, Source, Span, Spot, Subject, Within } from '../model/subject.ts';
import { type Path, valueAt } from '../model/value.ts';
import { Lines } from '../syntax/lines.ts';
import { locate, locateInString } from '../syntax/locate.ts';
import { type Parsed, parseDocument, tryParse } from '../syntax/parse.ts';
import { rewrite } from '../syntax/rewrite.ts';
import { splitDocuments } from '../syntax/split.ts';
import { SyntaxProblem } from '../syntax/syntax-problem.ts';
import { readObjects, retypeList } from './objects.ts';

export interface FileContext {
  source: Source;
  lines: Lines;
  kit: Kit;
}

/** Carries a place in a source's text out to the file that holds it. */
export function placeInFile({ source: { within, archive, relocate }, lines }: FileContext, spot: Spot): Spot {
  if (!within && archive === undefined && !relocate) return spot;
  if (!within) return { ...spot, location: inArchive(archive, relocate?.(spot.location) ?? spot.location) };
  const { line = 1, column = 1, endColumn = column } = spot.location;
  const start = lines.offset({ line, column });
  return within.holder.document.locate(within.path, 'key', within.span(start, start + endColumn - column));
}

// A released document is parsed again when a rule that waited asks for it. Only the latest is kept, and one more for a
// document in a string of another, as each finding in that is located in both.
const latest: Record<string, { document: Document; parsed: Parsed } | undefined> = {};

export class ManifestDocument implements Document {
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly locked: string | undefined;
  readonly repeatedKeys: readonly Path[];
  readonly within: Within | undefined;
  private readonly text: string;
  private held: Parsed | undefined;

  constructor(
    private readonly context: FileContext,
    range: Stretch,
    parsed: Parsed,
    private readonly isTemplate = false,
  ) {
    this.file = context.source.archive ?? context.source.name;
    this.within = context.source.within;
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

  get isCutOut(): boolean {
    return this.context.source.relocate !== undefined;
  }

  get value(): unknown {
    return this.parsed().value;
  }

  release(): void {
    this.held = undefined;
  }

  private parsed(): Parsed {
    if (this.held) return this.held;
    const level = this.within ? 'inner' : 'outer';
    if (latest[level]?.document !== this) latest[level] = { document: this, parsed: parseDocument(this.text) };
    return latest[level].parsed;
  }

  locate(path: Path, part: 'key' | 'value', span?: Span): Spot {
    const { source, lines } = this.context;
    const { tree } = this.parsed();
    const spot = span
      ? locateInString(tree, this.start, lines, source.name, path, span)
      : locate(tree, this.start, lines, source.name, path, part);
    return placeInFile(this.context, spot);
  }

  read(value: unknown = this.value): Reading {
    const { source, kit } = this.context;
    const partial = this.isTemplate || source.role !== undefined;
    // What is piped in, or lies in a must-gather's folders, comes from a cluster if it has a uid.
    const isDump = source.name === '-' || /(?:^|\/)(?:namespaces|cluster-scoped-resources)\//.test(source.name);
    return readObjects(value, { document: this, kit, partial, isDump, text: this.text, source });
  }

  subjects(value: unknown): Subject[] {
    return this.read(value).subjects;
  }

  rewrite(draft: Draft): string {
    retypeList(draft);
    return rewrite(this.parsed().tree, draft);
  }
}

/** For a file that holds one document, or none. Throws a `SyntaxProblem`. */
export function firstDocument(source: Source, kit: Kit): ManifestDocument {
  const [range = { start: 0, end: 0 }] = splitDocuments(source.text);
  const parsed = parseDocument(source.text.slice(range.start, range.end));
  return new ManifestDocument({ source, kit, lines: new Lines(source.text) }, range, parsed);
}

/** The documents that parse, whatever they hold. */
export function documentsOf(source: Source, kit: Kit): ManifestDocument[] {
  const context = { source, kit, lines: new Lines(source.text) };
  return [...splitDocuments(source.text)].flatMap((range) => {
    const parsed = tryParse(source.text.slice(range.start, range.end));
    return parsed instanceof SyntaxProblem ? [] : [new ManifestDocument(context, range, parsed)];
  });
}
