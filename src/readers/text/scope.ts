import { LimitError, limitBehind, MAX_TERMS } from '../../model/limits.ts';
import type { Gap } from '../../model/report.ts';
import {
  derive,
  type Kit,
  NO_OBJECT,
  type Place,
  type Reading,
  type Subject,
  subjectName,
} from '../../model/subject.ts';
import type { Term } from '../../model/term.ts';
import type { TextKind } from './formats.ts';
import type { Passage } from './passage.ts';

type Doubt = NonNullable<Subject['doubt']>;
/** Whether a doubt holds for a term. */
type Covers = (keys: readonly string[], term?: Term) => boolean;

/** Collects what is found in the strings of one object or file. */
export class Scope {
  constructor(
    readonly kit: Kit,
    private readonly readers: TextReaders,
    readonly owner: Subject,
    private readonly reading: Reading,
    private readonly doubtOf = (..._: Parameters<Covers>): Subject['doubt'] => owner.doubt,
    private readonly pin = owner.pin,
    private readonly before = reading.subjects.length,
  ) {}

  doubting(doubt: Doubt, covers: Covers = () => true): Scope {
    const doubtOf: typeof this.doubtOf = (keys, term) => (covers(keys, term) ? doubt : this.doubtOf(keys, term));
    return new Scope(this.kit, this.readers, this.owner, this.reading, doubtOf, this.pin, this.before);
  }

  pinned(pin: Subject['pin']): Scope {
    return new Scope(this.kit, this.readers, this.owner, this.reading, this.doubtOf, pin ?? this.pin, this.before);
  }

  /** `label` is what a report calls it, if it lies in no object. */
  add(keys: readonly string[], term: Term, label?: string): void {
    const { owner, pin } = this;
    if (this.reading.subjects.length - this.before > MAX_TERMS)
      throw new LimitError('it has more than 50,000 commands, flags and other names');
    const doubt = this.doubtOf(keys, term);
    const { object, document, live } = owner;
    const name = object === NO_OBJECT ? (label ?? owner.name) : owner.name;
    this.reading.subjects.push(
      derive({ keys, value: term, object, name, document, path: [], owner, live, doubt, pin }),
    );
  }

  gap({ path, span }: Pick<Place, 'path' | 'span'>, gap: Gap): void {
    this.reading.gaps.push({ ...gap, location: this.owner.document.locate(path, 'key', span).location });
  }

  /** What is past a limit becomes a gap, and takes nothing else with it. */
  withinLimits(read: () => void): void {
    try {
      read();
    } catch (error) {
      const reason = limitBehind(error);
      if (!reason) throw error;
      const what = this.owner.name ?? subjectName(this.owner.object);
      this.gap(this.owner, { what, reason, remedy: 'split it up, or leave it out with --exclude', blocking: true });
    }
  }

  readAs(kind: TextKind, passage: Passage, name: string): void {
    this.readers[kind](passage, this, name);
  }

  /** Reads YAML or JSON that lies in a string. Objects count only in text that is applied. */
  embed(passage: Passage, { holdsObjects = false } = {}): void {
    const { text } = passage;
    const written = passage.written();
    const isExact = text === written.replaceAll('\r', '') || text === written;
    const [offset] = passage.span();
    const { document } = this.owner;
    const within = {
      holder: { ...this.owner, doubt: this.doubtOf([]), pin: this.pin },
      path: passage.path,
      span: (start: number, end: number) =>
        isExact ? ([offset + start, offset + end] as const) : passage.span(start, end),
      holdsObjects,
    };
    const reshaped = isExact ? document.locked : 'it is indented or filled in by the shell';
    const locked = passage.isFrozen ? 'it lies in the quotes of a shell' : reshaped;
    const source = { name: document.file, text: isExact ? written : text, named: false, within, locked };
    for (const { subjects, gaps } of this.kit.readText(source)) {
      for (const subject of subjects) this.reading.subjects.push(subject);
      this.reading.gaps.push(...gaps);
    }
  }
}

/** Reads one kind of text, whether it is a file or a string in an object. */
export type TextReader = (passage: Passage, scope: Scope, name: string) => void;
export type TextReaders = Readonly<Record<TextKind, TextReader>>;
