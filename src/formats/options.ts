import type { Explanation } from '../model/explanation.ts';
import type { Severity } from '../model/report.ts';
import type { Paint } from './terminal.ts';

export interface FormatOptions {
  paint: Paint;
  /** List every finding and gap in full. */
  all: boolean;
}

export const FORMAT_NAMES = [
  'text',
  'short',
  'json',
  'sarif',
  'junit',
  'github',
  'gitlab',
  'markdown',
  'csv',
  'html',
] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

/** What formats need to know beside the report. */
export interface ReportOptions extends FormatOptions {
  version: string;
  /** The configuration file, if there is one. */
  config?: string | undefined;
  /** By file, the lines that `fix` would change. */
  previews?: ReadonlyMap<string, string> | undefined;
  explain(id: string): Explanation;
  /** Whether a finding of this severity fails the run. */
  fails(severity: Severity): boolean;
  /** A file's path from the root of its repository. */
  inRepository(file: string): string;
}
