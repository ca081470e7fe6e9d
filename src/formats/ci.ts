import { clusterFile } from '../model/cluster.ts';
import { groupBy } from '../model/collections.ts';
import { type Finding, type Location, type Report, SEVERITIES } from '../model/report.ts';
import { ARGUMENTS } from '../model/use.ts';
import { formatLocation } from './terminal.ts';
import { subjectOf } from './text.ts';

export function isInFile(location: Location): boolean {
  return !['-', ARGUMENTS].includes(location.file) && !location.file.startsWith(clusterFile(''));
}

/** One sentence that stands alone, where a consumer shows the file itself. */
export function sentenceOf(finding: Finding): string {
  const { location, message, advice } = finding;
  const place = isInFile(location) && !location.trail ? '' : ` (${formatLocation(location)})`;
  return `${subjectOf(finding)}${place}: ${message}. ${advice}`;
}

/** The findings of each change, the gravest and then the largest group first. */
export function byChange({ findings }: Pick<Report, 'findings'>): [first: Finding, all: Finding[]][] {
  const groups = [...groupBy(findings, ({ id, severity }) => `${id} ${severity}`).values()];
  return groups
    .map((all): [Finding, Finding[]] => [all[0] as Finding, all])
    .sort(
      ([a, many], [b, others]) =>
        SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || others.length - many.length,
    );
}
