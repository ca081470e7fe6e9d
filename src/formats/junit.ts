import type { Report } from '../model/report.ts';
import { sentenceOf, subjectOf } from './finding.ts';
import { gapPlace } from './gaps.ts';
import { escapeMarkup } from './markup.ts';
import type { ReportOptions } from './options.ts';
import { formatLocation } from './terminal.ts';

interface Case {
  classname: string;
  name: string;
  file?: string | undefined;
  outcome?: 'failure' | 'error' | 'skipped' | 'system-out';
  text?: string;
}

function element({ classname, name, file, outcome, text = '' }: Case): string {
  const attributes = Object.entries({ classname, name, file }).flatMap(([key, value]) =>
    value ? [`${key}="${escapeMarkup(value)}"`] : [],
  );
  return `    <testcase ${attributes.join(' ')}>${outcome ? `<${outcome}>${escapeMarkup(text)}</${outcome}>` : ''}</testcase>\n`;
}

/** A finding fails its case if it would fail the run. Consumers drop a name that repeats, so none does. */
export function junit({ findings, gaps }: Report, { fails, inRepository }: ReportOptions): string {
  const cases: Case[] = [
    ...findings.map(
      (finding): Case => ({
        classname: finding.id,
        name: `${subjectOf(finding)} at ${formatLocation(finding.location)} [${finding.fingerprint.slice(0, 8)}]`,
        file: inRepository(finding.location.file),
        outcome: fails(finding.severity) ? 'failure' : 'system-out',
        text: `${finding.severity}: ${sentenceOf(finding)}`,
      }),
    ),
    ...gaps.map(
      (gap, index): Case => ({
        classname: 'not-checked',
        name: `${gapPlace(gap)} [${index + 1}]`,
        outcome: gap.blocking ? 'error' : 'skipped',
        text: `${gap.reason}; ${gap.remedy}`,
      }),
    ),
  ];
  if (cases.length === 0) cases.push({ classname: 'seaworthy', name: 'nothing breaks' });
  const amount = (outcome: Case['outcome']): number => cases.filter((one) => one.outcome === outcome).length;
  const totals = `name="seaworthy" tests="${cases.length}" failures="${amount('failure')}" errors="${amount('error')}" skipped="${amount('skipped')}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n  <testsuite ${totals}>\n${cases.map(element).join('')}  </testsuite>\n</testsuites>\n`;
}
