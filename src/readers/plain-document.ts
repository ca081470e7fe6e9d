import type { Draft } from '../model/draft.ts';
import { inArchive } from '../model/location.ts';
import { type Document, derive, NO_OBJECT, type Source, type Span, type Spot, type Subject } from '../model/subject.ts';
import { type Path, stringAt } from '../model/value.ts';
import { Lines } from '../syntax/lines.ts';
import { locateSpan } from '../syntax/locate.ts';

export const TEXT: Path = ['text'];

/** A file that is neither YAML nor JSON. Its value holds its whole text as one string. */
export class PlainDocument implements Document {
  readonly value: { text: string };
  readonly file: string;
  readonly start = 0;
  readonly end: number;
  readonly locked: string | undefined;
  readonly repeatedKeys = [];
  private readonly lines: Lines;

  constructor(protected readonly source: Omit<Source, 'named'>) {
    this.value = { text: source.text };
    this.file = source.archive ?? source.name;
    this.end = source.text.length;
    this.locked = source.locked ?? (source.archive && 'it is packed');
    this.lines = new Lines(source.text);
  }

  /** The file as a whole. */
  subject<Value>(key: string, value: Value): Subject {
    const name = this.source.name.replace(/.*\//, '');
    return derive({ keys: [key], value, name, object: NO_OBJECT, document: this, path: TEXT });
  }

  locate(_path: Path, _part: 'key' | 'value', span: Span = [0, 0]): Spot {
    const spot = locateSpan(this.lines, this.source.name, span);
    return { ...spot, location: inArchive(this.source.archive, spot.location) };
  }

  release(): void {}

  /** None for a Go file: its fixes bear on other files, so it is the module that is read again. */
  subjects(_value: unknown): Subject[] {
    return [];
  }

  rewrite(draft: Draft): string {
    return stringAt(draft.value, ...TEXT) ?? this.source.text;
  }
}
