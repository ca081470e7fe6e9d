import type { Catalog } from './catalog.ts';
import type { Draft } from './draft.ts';
import type { Gap, Location, ObjectIdentity } from './report.ts';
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
}

export type SourceRole = 'chart-template' | 'patch';

export interface Spot {
  location: Location;
  excerpt?: string;
  highlight?: [number, number];
}

/** One YAML or JSON document of a source. */
export interface Document {
  readonly value: unknown;
  readonly file: string;
  /** Its offsets in the source's text. */
  readonly start: number;
  readonly end: number;
  /** Why its text must not be edited. */
  readonly locked?: string;
  /** Keys that occur more than once in one mapping. */
  readonly repeatedKeys: readonly Path[];
  /** Points at a key, or at its value if that is safe to show. Falls back to the nearest ancestor that is written. */
  locate(path: Path, part: 'key' | 'value'): Spot;
  /** Frees its value, which is then parsed again whenever it is asked for. */
  release(): void;
  /** The subjects that the document would hold with another value. */
  subjects(value: unknown): Subject[];
  /** Its text with the draft's edits made. Throws if the result would read differently or lose a comment. */
  rewrite(draft: Draft): string;
}

/** What rules look at: an object, or a pod template inside one. */
export interface Subject {
  /** What knowledge files list under `subjects`: `object`, `custom`, `pod`, `GROUP/Kind`, `APIVERSION Kind`. */
  readonly keys: readonly string[];
  readonly value: Fields;
  readonly object: ObjectIdentity;
  readonly document: Document;
  /** Where `value` lies in the document. */
  readonly path: Path;
  /** The object that holds a pod template. */
  readonly owner?: Subject;
  /** Only part of the object is here, as in a patch or a template, so a missing field proves nothing. */
  readonly partial: boolean;
}

export interface Reading {
  subjects: Subject[];
  gaps: Gap[];
}

export interface Reader {
  /** Whether a file of this name, met in a folder, is for this reader. */
  claims(name: string): boolean;
  /** Yields one document at a time, so that a large file is never held as values all at once. */
  read(source: Source, catalog: Catalog): Iterable<Reading>;
}

/** The same subject, for keeping until all input is read: it holds no value, so memory does not grow with the input. */
export function parked({ keys, object, document, path, owner, partial }: Subject): Subject {
  return {
    keys,
    object,
    document,
    path,
    partial,
    owner: owner && parked(owner),
    get value() {
      return fieldsAt(document.value, ...path);
    },
  };
}

export function subjectName({ kind, name }: ObjectIdentity): string {
  return name ? `${kind} ${name}` : kind;
}
