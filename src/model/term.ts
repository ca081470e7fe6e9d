import type { Edit } from './draft.ts';
import type { Place } from './subject.ts';

/** Nothing where the text is written in a way that cannot be edited. */
type Edits = Edit[] | undefined;

/**
 * A name that a user wrote, and that some release may not know: a flag, a gate, a directive or a metric. Its paths
 * start at the document.
 */
export interface Term {
  name: string;
  /** As the start of a sentence. */
  what: string;
  at: Place;
  /** Empty for a flag that is given bare; absent if a variable fills it in. It may be secret. */
  value?: string | undefined;
  /** The value with a placeholder for each part that is filled in. */
  outline?: string | undefined;
  /** The place of a stretch of the value. */
  inValue?(start: number, end: number): Place;
  /** The command line that it is part of. */
  call?: Call;
  /** The names around it: the other metrics of a query, or the other plugins of a server block. */
  beside?: readonly string[];
  /** Why an edit to it needs a person's judgement. */
  assumes?: string | undefined;
  rename?(name: string): Edits;
  assign?(value: string): Edits;
  remove?(): Edits;
  /** Puts a word before it. */
  precede?(word: string): Edits;
}

export interface Call {
  /** The program with its subcommands, such as `kubectl create secret`. */
  command: string;
  /** By long name. */
  flags: ReadonlyMap<string, string | undefined>;
  /** The arguments before any `--`. */
  operands: readonly Term[];
  hasDashes: boolean;
  /** How many operands come before the last flag. */
  operandsBeforeFlag: number;
  /** Whether it has no flags but these. */
  isWhole: boolean;
}

/** Stands in for each character whose value is unknown. From the private use area. */
export const PLACEHOLDER = '\uE000';
