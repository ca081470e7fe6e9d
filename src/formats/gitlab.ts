import { createHash } from 'node:crypto';
import type { Location, Report } from '../model/report.ts';
import { sentenceOf } from './finding.ts';
import { gapPlace } from './gaps.ts';
import { json } from './json.ts';
import type { ReportOptions } from './options.ts';

const SEVERITIES = { error: 'critical', warning: 'minor', info: 'info' } as const;

/** GitLab's code quality report. It has no place for gaps, so those that block are listed as issues. */
export function gitlab({ findings, gaps }: Report, { inRepository }: ReportOptions): string {
  const place = ({ file, line = 1 }: Location): object => ({ path: inRepository(file), lines: { begin: line } });
  const unchecked = gaps
    .filter(({ blocking }) => blocking)
    .map((gap) => ({
      description: `Not checked: ${gapPlace(gap)}: ${gap.reason}`,
      check_name: 'not-checked',
      fingerprint: createHash('sha256').update(JSON.stringify(gap)).digest('hex'),
      severity: 'major',
      location: place(gap.location ?? { file: '.' }),
    }));
  const issues = findings.map((finding) => ({
    description: sentenceOf(finding),
    check_name: finding.id,
    fingerprint: finding.fingerprint,
    severity: SEVERITIES[finding.severity],
    location: place(finding.location),
  }));
  return json([...issues, ...unchecked]);
}
