import type { Catalog } from './catalog.ts';
import type { Draft, Edit } from './draft.ts';
import type { Parsers } from './parsers.ts';
import type { Programs } from './programs.ts';
import type { Release } from './release.ts';
import type { FixSummary, Gap, Location, ObjectIdentity, Severity, Window } from './report.ts';
import { type Fields, fieldsAt, type Path } from './value.ts';

/** A file, or standard input, as text. */
export interface Source {
  /** As reached from the caller's arguments. */
  name: string;
  text: string;
  /** Whether the caller named it, rather than a folder that holds it. */
  named: boolean;
  /** What the files around it say that it is. */
  role?: SourceRole;
  /** The archive that holds it. `name` is then its path in there. */
  archive?: string | undefined;
  /** Why it must not be edited. */
  locked?: string | undefined;
  within?: Within;
  /** For text that was cut out of its file: where a place in it really is. */
  relocate?: (location: Location) => Location;
}

/** Offsets in a string. */
export type Span = readonly [start: number, end: number];

export interface Place {
  path: Path;
  /** `value` shows the value in the excerpt, so use it only for names that cannot be secret. */
  part?: 'key' | 'value';
  /** A stretch of the string at `path`. It alone is shown. */
  span?: Span;
}

/** Where YAML lies that is itself a string of another document. */
export interface Within {
  holder: Subject;
  path: Path;
  span(start: number, end: number): Span;
  /** Whether it is applied. If not, only a program's configuration, rules and dashboards count. */
  holdsObjects: boolean;
}

export type SourceRole = 'chart-template' | 'patch';

export interface Spot {
  location: Location;
  excerpt?: string;
  highlight?: [number, number];
}

/** A fix as a document sees it. Paths start at the document. */
export interface Attempt {
  /** Of the finding. */
  path: Path;
  edits: readonly Edit[];
  /** Whether the same edits would be right whatever else the object held. */
  isUniform: boolean;
}

export type Restriction = Pick<FixSummary, 'applicability' | 'preview'> & { caveat: string };

/** One YAML or JSON document of a source, or of what a chart, kustomization or cluster gave. */
export interface Document {
  readonly value: unknown;
  readonly file: string;
  /** Its offsets in the source's text. */
  readonly start: number;
  readonly end: number;
  /** Why its text must not be edited. */
  readonly locked?: string | undefined;
  readonly within?: Within | undefined;
  /** Its text was cut from a file that is too long to keep. */
  readonly isCutOut?: boolean;
  /** Keys that occur more than once in one mapping. */
  readonly repeatedKeys: readonly Path[];
  /** Points at a key, or at its value if that is safe to show. Falls back to the nearest ancestor that is written. */
  locate(path: Path, part: 'key' | 'value', span?: Span): Spot;
  /** Frees its value, which is then parsed again whenever it is asked for. */
  release(): void;
  /** The subjects that the document would hold with another value. */
  subjects(value: unknown): Subject[];
  /** Its text with the draft's edits made. Throws if the result would read differently or lose a comment. */
  rewrite(draft: Draft): string;
  /** For generated text: what stands between a fix and the file that it came from. */
  restrict?(attempt: Attempt): Restriction | undefined;
}

/** An object as a server returned it. */
export interface Live {
  uid: string;
  /** The uid of the workload that made it from a template. */
  controller?: string;
}

/** What rules look at: an object, a pod template inside one, or something worked out from the input. */
export interface Subject<Value = Fields> {
  /** What knowledge files list under `subjects`: `object`, `custom`, `pod`, `GROUP/Kind`, `APIVERSION Kind`. */
  readonly keys: readonly string[];
  readonly value: Value;
  /** The object that it is or lies in, or `NO_OBJECT`. */
  readonly object: ObjectIdentity;
  /** What to call it, where that is not the object's kind and name. */
  readonly name?: string;
  readonly document: Document;
  /** Where `value` lies in the document, or what it was worked out from. */
  readonly path: Path;
  /** `value` was worked out, and is not part of the document's. */
  readonly derived?: true;
  /** The object that holds it. */
  readonly owner?: Subject;
  /** Only part of the object is here, as in a patch or a template, so a missing field proves nothing. */
  readonly partial: boolean;
  readonly live?: Live;
  /** What caps its findings. With `before`, it does so only for what comes about after that release. */
  readonly doubt?: { atMost: Severity; because: string; before?: Release };
  /** The release that it is said to run at. No fix is written that needs a later one. */
  readonly pin?: { release: Release; by: string } | undefined;
}

export const NO_OBJECT: ObjectIdentity = { apiVersion: '', kind: '', name: '' };

export function derive<Value>(subject: Omit<Subject<Value>, 'derived' | 'partial'>): Subject {
  const { keys, value, object, name, document, path, owner, live, doubt, pin } = subject;
  return {
    keys,
    value,
    object,
    name,
    document,
    path,
    owner,
    live,
    doubt,
    pin,
    partial: false,
    derived: true,
  } as Subject;
}

export interface Reading {
  subjects: Subject[];
  gaps: Gap[];
  /** Audit logs that were read, whether or not they gave a subject. */
  logs?: { files: string[]; events: number; window?: Window };
}

/** What readers work with. */
export interface Kit {
  catalog: Catalog;
  programs: Programs;
  /** Finds the metrics and labels that some change names, so that other queries need not be parsed. */
  watchedMetrics: RegExp;
  /** Finds what some change `mentions`. */
  watchedWords: RegExp;
  parsers: Parsers;
  readText(source: Source): Iterable<Reading>;
}

export interface Reader {
  /** Whether a file of this name, met in a folder, is for this reader. */
  claims(name: string): boolean;
  /** Whether text that no reader claims by its name is for this one. */
  recognises?(text: string): boolean;
  /** Yields one document at a time, so that a large file is never held as values all at once. */
  read(source: Source, kit: Kit): Iterable<Reading>;
}

// With a getter of its own, each parked subject would be a hash table.
const PARSED_AGAIN = {
  enumerable: true,
  get(this: Subject): Fields {
    return fieldsAt(this.document.value, ...this.path);
  },
};

/** The same subject, for keeping until all input is read: it holds no value, so memory does not grow with the input. */
export function parked(subject: Subject): Subject {
  const owner = subject.owner && parked(subject.owner);
  if (subject.derived) return { ...subject, owner };
  const { keys, object, name, document, path, partial, live, doubt, pin } = subject;
  const kept = { keys, object, name, document, path, partial, live, doubt, pin, owner };
  return Object.defineProperty(kept, 'value', PARSED_AGAIN) as Subject;
}

export function subjectName({ kind, name }: ObjectIdentity): string {
  return name ? `${kind} ${name}` : kind;
}

/** How a report names a subject. */
export function identityOf({ name, object }: Subject): { subject: string; object?: ObjectIdentity } {
  const subject = name ?? subjectName(object);
  return object.kind === '' ? { subject } : { subject, object };
}
