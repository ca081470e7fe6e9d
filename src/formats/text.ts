import { KUBERNETES } from '../model/change.ts';
import { groupBy } from '../model/collections.ts';
import { type Bites, type Finding, type FixSummary, type Report, SEVERITIES } from '../model/report.ts';
import { count, figure } from '../model/words.ts';
import { gapParagraphs } from './gaps.ts';
import { type FormatOptions, formatLocation, type Paint, visible } from './terminal.ts';
import { assumptionLines, clusterLines, fixableLine, ignoreLines, verdictLine, windowLine } from './verdict.ts';

/** How many places are listed under the first finding of a change. */
const LISTED = 3;

const CONSEQUENCE: Record<Bites, string> = {
  write: 'applying this will fail',
  start: 'this will not start',
  run: 'this is accepted, but will not work',
  build: 'this will not compile',
};

function label({ severity, status, bites }: Finding): string {
  if (severity !== 'error' || (bites === 'run' && status === 'absent')) return '';
  if (bites === 'run' && status === 'rejected') return 'this will fail';
  return bites === 'write' && status === 'ineffective' ? 'data is lost on every write' : CONSEQUENCE[bites];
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

function frame(finding: Finding, paint: Paint): string[] {
  const { severity, location, excerpt, highlight: [start, end] = [0, 0] } = finding;
  const gutter = ' '.repeat(String(location.line ?? '').length);
  const bar = paint('frame', `${gutter} |`);
  const shown = (text: string): string => visible(text.replaceAll('\t', '  ').replaceAll('\uE000', '_'));
  const notes = [`help: ${finding.advice}`, ...(finding.fix ? [fixLine(finding.fix)] : [])];
  const carets = `${'^'.repeat(shown(excerpt?.slice(start, end) ?? '').length)} ${label(finding)}`.trimEnd();
  return [
    `${paint(severity, `${severity}[${finding.id}]`)}${paint('strong', `: ${visible(finding.message)}`)}`,
    `${gutter}${paint('frame', '-->')} ${formatLocation(location)} (${subjectOf(finding)})`,
    ...(excerpt === undefined
      ? []
      : [
          bar,
          `${paint('frame', `${location.line} |`)} ${shown(excerpt)}`,
          `${bar} ${' '.repeat(shown(excerpt.slice(0, start)).length)}${paint(severity, carets)}`,
        ]),
    ...notes.map((note) => `${gutter} ${paint('frame', '=')} ${visible(note)}`),
    ...(finding.fix?.preview?.split('\n') ?? []).map((line) => `${bar} ${shown(line)}`),
  ];
}

function paragraph(first: Finding, others: readonly Finding[], { paint, all }: FormatOptions): string {
  const indent = ' '.repeat(String(first.location.line ?? '').length + 1);
  const shown = all || others.length <= LISTED + 1 ? others : others.slice(0, LISTED);
  const places = shown.flatMap((other) => {
    const differs = other.message !== first.message;
    const hasOwnFix = other.fix?.caveat !== undefined && other.fix.caveat !== first.fix?.caveat;
    return [
      `${indent}${paint('frame', '=')} also: ${formatLocation(other.location)} (${subjectOf(other)})${differs ? `: ${visible(other.message)}` : ''}`,
      ...(differs && other.advice !== first.advice ? [`${indent}        ${visible(other.advice)}`] : []),
      ...(hasOwnFix && other.fix ? [`${indent}        ${visible(fixLine(other.fix))}`] : []),
    ];
  });
  const hidden = others.length - shown.length;
  const more = hidden > 0 ? [`${indent}${paint('frame', '=')} note: ${figure(hidden)} more (--all lists them)`] : [];
  return [...frame(first, paint), ...places, ...more].join('\n');
}

const evidenceOf = ({ caller, writer, release }: Finding): string => [caller, writer, release].map(Boolean).join();

/** Notes, and deprecations that are older than the upgrade, get one line for each change. */
function isMinor({ severity, status, timing }: Finding): boolean {
  return severity === 'info' || (status === 'deprecated' && timing === 'already');
}

function findingParagraphs(findings: readonly Finding[], options: FormatOptions): string[] {
  const isFolded = (finding: Finding): boolean => !options.all && isMinor(finding);
  const rank = ([first]: Finding[]): number => SEVERITIES.indexOf(first?.severity ?? 'info');
  const groups = [
    ...groupBy(
      findings,
      (finding) => `${finding.id} ${finding.severity} ${isFolded(finding)} ${evidenceOf(finding)}`,
    ).values(),
  ].sort((a, b) => rank(a) - rank(b) || b.length - a.length);
  const paragraphs: string[] = [];
  const folded: string[] = [];
  for (const [first, ...others] of groups) {
    if (!first) continue;
    const place = `${formatLocation(first.location)}${others.length > 0 ? ` and ${count(others.length, 'other')}` : ''}`;
    if (isFolded(first))
      folded.push(
        `${options.paint(first.severity, `${first.severity}[${first.id}]`)}: ${visible(first.message)} (${place})`,
      );
    else paragraphs.push(paragraph(first, others, options));
  }
  return folded.length > 0 ? [...paragraphs, folded.join('\n')] : paragraphs;
}

export function summaryLines(report: Report, paint: Paint): string[] {
  const fixable = fixableLine(report.findings);
  const clusters = clusterLines(report);
  return [
    ...assumptionLines(
      report.upgrade,
      clusters.length > 0,
      report.findings.some(({ location }) => /\.go$|go\.mod$/.test(location.file)),
    ),
    ...clusters,
    ...windowLine(report),
    ...(report.rehearsal
      ? [`Rehearsed ${count(report.rehearsal.objects, 'object')} on kube-apiserver ${report.rehearsal.server}.`]
      : []),
    ...ignoreLines(report),
    ...(fixable ? [fixable] : []),
    verdictLine(report, paint),
  ];
}

export function text(report: Report, options: FormatOptions): string {
  const paragraphs = [...findingParagraphs(report.findings, options), ...gapParagraphs(report.gaps, options)];
  return `${[...paragraphs, summaryLines(report, options.paint).join('\n')].join('\n\n')}\n`;
}
