import type { Kit, Reading, Source, Subject } from '../../model/subject.ts';
import { stringAt } from '../../model/value.ts';
import { PlainDocument, TEXT } from '../plain-document.ts';
import type { TextKind } from './formats.ts';
import { Passage } from './passage.ts';
import { Scope, type TextReaders } from './scope.ts';

/** A script, a unit or another file that one of the text readers takes. */
export class TextDocument extends PlainDocument {
  private readonly isNamed: boolean;

  constructor(
    source: Source,
    private readonly kit: Kit,
    private readonly readers: TextReaders,
    private readonly kind: TextKind,
  ) {
    super(source);
    this.isNamed = source.named;
  }

  read(text = this.source.text): Reading {
    const file = this.subject('file', {});
    const reading: Reading = { subjects: [file], gaps: [] };
    const scope = new Scope(this.kit, this.readers, file, reading);
    scope.withinLimits(() => scope.readAs(this.kind, new Passage(text, TEXT), this.source.name));
    // A script that runs no Kubernetes program was not input after all.
    return reading.subjects.length > 1 || this.isNamed ? reading : { subjects: [], gaps: reading.gaps };
  }

  override subjects(value: unknown): Subject[] {
    return this.read(stringAt(value, ...TEXT)).subjects;
  }
}
