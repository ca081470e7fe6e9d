import type { Stretch } from './location.ts';

export interface ShellWord extends Stretch {
  /** With quotes removed, and a placeholder for each expansion. */
  text: string;
  /** Where each character of `text` is written. */
  offsets: number[];
  /** The name of the variable, if that is all that the word holds. */
  variable?: string | undefined;
  /** What it comes to as a rule: `kubectl` for `${BIN:-kubectl}` or `$(which kubectl)`. */
  usually?: string | undefined;
}

export interface HereDocument extends Stretch {
  stripsTabs: boolean;
  substitutions: Stretch[];
}

export interface ShellCommand {
  words: ShellWord[];
  hereDocuments: HereDocument[];
  hereString?: ShellWord | undefined;
  /** The file that its output goes to. */
  output?: ShellWord | undefined;
  appends: boolean;
  /** Whether the script expects that it may fail, and goes on. */
  isGuarded: boolean;
  /** The commands that must succeed for it to be run. */
  conditions: ShellCommand[];
  /** The command that its output is piped to. */
  next?: ShellCommand | undefined;
}

export interface ShellAssignment extends Stretch {
  name: string;
  /** One word, or the items of an array. */
  words: ShellWord[];
  isArray: boolean;
}

export interface ShellScript {
  commands: ShellCommand[];
  assignments: ShellAssignment[];
  problem?: { message: string; offset: number } | undefined;
}

export interface QueryName extends Stretch {
  name: string;
}

export interface Query {
  metrics: QueryName[];
  /** Each with the metrics whose series it picks or groups. */
  labels: (QueryName & { metrics: string[]; isGrouping: boolean })[];
  isWellFormed: boolean;
}

export type CelOutcome = { holds: boolean; missingKey?: string; isError?: boolean } | { unsupported: string };

export interface CelRule {
  /** Whether it compares with the stored object. */
  readsOld: boolean;
  evaluate(value: unknown, schema: unknown, isRoot: boolean): CelOutcome;
}

/** Each is loaded when it is first called. */
export interface Parsers {
  shell(text: string): ShellScript;
  promql(text: string): Query;
  cel(rule: string): CelRule;
  regex(pattern: string): ((text: string) => boolean) | undefined;
}
