import type { Draft } from '../../model/draft.ts';
import { inArchive } from '../../model/location.ts';
import {
  type Document,
  derive,
  type Kit,
  NO_OBJECT,
  type Reading,
  type Source,
  type Span,
  type Spot,
  type Subject,
} from '../../model/subject.ts';
import { type Path, stringAt } from '../../model/value.ts';
import { Lines } from '../../syntax/lines.ts';
import { locateSpan } from '../../syntax/locate.ts';
import type { TextKind } from './formats.ts';
import { Passage } from './passage.ts';
import { Scope, type TextReaders } from './scope.ts';

const TEXT: Path = ['text'];

/** A file that is neither YAML nor JSON. Its value holds its whole text as one string. */
export class TextDocument implements Document {
  readonly value: { text: string };
  readonly file: string;
  readonly start = 0;
  readonly end: number;
  readonly locked: string | undefined;
  readonly repeatedKeys = [];
  private readonly lines: Lines;

  constructor(
    private readonly source: Source,
    private readonly kit: Kit,
    private readonly readers: TextReaders,
    private readonly kind: TextKind,
  ) {
    this.value = { text: source.text };
    this.file = source.archive ?? source.name;
    this.end = source.text.length;
    this.locked = source.locked ?? (source.archive && 'it is packed');
    this.lines = new Lines(source.text);
  }

  locate(_path: Path, _part: 'key' | 'value', span: Span = [0, 0]): Spot {
    const spot = locateSpan(this.lines, this.source.name, span);
    return { ...spot, location: inArchive(this.source.archive, spot.location) };
  }

  release(): void {}

  read(text = this.source.text): Reading {
    const { name } = this.source;
    const label = name.replace(/.*\//, '');
    const file = derive({ keys: ['file'], value: {}, name: label, object: NO_OBJECT, document: this, path: TEXT });
    const reading: Reading = { subjects: [file], gaps: [] };
    new Scope(this.kit, this.readers, file, reading).readAs(this.kind, new Passage(text, TEXT), name);
    // A script that runs no Kubernetes program was not input after all.
    return reading.subjects.length > 1 || this.source.named ? reading : { subjects: [], gaps: reading.gaps };
  }

  subjects(value: unknown): Subject[] {
    return this.read(stringAt(value, ...TEXT)).subjects;
  }

  rewrite(draft: Draft): string {
    return stringAt(draft.value, ...TEXT) ?? this.source.text;
  }
}
