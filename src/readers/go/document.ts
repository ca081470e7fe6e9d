import type { Draft } from '../../model/draft.ts';
import { type Document, derive, NO_OBJECT, type Span, type Spot, type Subject } from '../../model/subject.ts';
import { type Path, stringAt } from '../../model/value.ts';
import { Lines } from '../../syntax/lines.ts';
import { locateSpan } from '../../syntax/locate.ts';

const TEXT: Path = ['text'];

/** A file of a Go module. Its value holds its whole text as one string. */
export class GoDocument implements Document {
  readonly value: { text: string };
  readonly start = 0;
  readonly end: number;
  readonly repeatedKeys = [];
  private readonly lines: Lines;

  constructor(
    readonly file: string,
    text: string,
    readonly locked?: string,
  ) {
    this.value = { text };
    this.end = text.length;
    this.lines = new Lines(text);
  }

  subject<Value>(key: string, value: Value): Subject {
    const name = this.file.replace(/.*\//, '');
    return derive({ keys: [key], value, name, object: NO_OBJECT, document: this, path: TEXT });
  }

  locate(_path: Path, _part: 'key' | 'value', span: Span = [0, 0]): Spot {
    return locateSpan(this.lines, this.file, span);
  }

  release(): void {}

  /** One file's fixes bear on another's, so it is the module that is read again, once all files have had a round. */
  subjects(): Subject[] {
    return [];
  }

  rewrite(draft: Draft): string {
    return stringAt(draft.value, ...TEXT) ?? this.value.text;
  }
}
