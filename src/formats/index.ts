import type { Report } from '../model/report.ts';
import { json } from './json.ts';
import { short } from './short.ts';
import type { FormatOptions } from './terminal.ts';
import { text } from './text.ts';

export const FORMATS = { text, short, json } satisfies Record<
  string,
  (report: Report, options: FormatOptions) => string
>;

export type FormatName = keyof typeof FORMATS;
