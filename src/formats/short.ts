import type { Report } from '../model/report.ts';
import { subjectOf } from './finding.ts';
import { gapPlace } from './gaps.ts';
import type { FormatOptions } from './options.ts';
import { formatLocation, visible } from './terminal.ts';
import { summaryLines } from './verdict.ts';

/** One line for each finding, in the form that editors and `grep` understand. */
export function short(report: Report, { paint }: FormatOptions): string {
  const findings = report.findings.map((finding) => {
    const { location, severity, id, message, advice } = finding;
    return `${formatLocation(location)}: ${paint(severity, `${severity}[${id}]`)}: ${subjectOf(finding)}: ${visible(`${message}. ${advice}`)}`;
  });
  const gaps = report.gaps.map(
    (gap) => `not checked${gap.blocking ? ', which blocks' : ''}: ${gapPlace(gap)}: ${visible(gap.reason)}`,
  );
  return `${[...findings, ...gaps, ...summaryLines(report, paint)].join('\n')}\n`;
}
