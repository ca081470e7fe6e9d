import type { Report } from '../model/report.ts';
import { csv } from './csv.ts';
import { github } from './github.ts';
import { gitlab } from './gitlab.ts';
import { html } from './html/report.ts';
import { json } from './json.ts';
import { junit } from './junit.ts';
import { markdown } from './markdown.ts';
import type { FormatName, ReportOptions } from './options.ts';
import { sarif } from './sarif.ts';
import { short } from './short.ts';
import { text } from './text.ts';

export const FORMATS: Readonly<Record<FormatName, (report: Report, options: ReportOptions) => string>> = {
  text,
  short,
  json,
  sarif,
  junit,
  github,
  gitlab,
  markdown,
  csv,
  html,
};
