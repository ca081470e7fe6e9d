import { KUBERNETES } from '../model/change.ts';
import { clusterFile } from '../model/cluster.ts';
import { groupsOf } from '../model/collections.ts';
import { ARGUMENTS } from '../model/location.ts';
import { compareSeverities, type Finding, type FixSummary, type Location, type Report } from '../model/report.ts';
import { formatLocation, visible } from './terminal.ts';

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
  return groupsOf(findings, ({ id, severity }) => `${id} ${severity}`)
    .map((all): [Finding, Finding[]] => [all[0], all])
    .sort(([a, many], [b, others]) => compareSeverities(a, b) || others.length - many.length);
}

export function subjectOf({ object, subject }: Pick<Finding, 'object' | 'subject'>): string {
  const within = object?.namespace;
  return visible(within ? `${subject} in ${within}` : subject);
}

export function fixLine({ title, applicability, caveat, notBefore }: FixSummary): string {
  const when = notBefore
    ? `, once the cluster runs ${Object.entries(notBefore)
        .map(([product, release]) => (product === KUBERNETES ? release : `${product} ${release}`))
        .join(', ')}`
    : '';
  if (applicability === 'manual') return `by hand: ${title}${caveat ? `; ${caveat}` : ''}`;
  return `${applicability} fix: ${title}${when}${caveat ? `; assumes that ${caveat}` : ''}`;
}
