import { groupsOf } from '../model/collections.ts';
import { type Bites, compareSeverities, type Finding, type Report } from '../model/report.ts';
import { count, figure } from '../model/words.ts';
import { fixLine, subjectOf } from './finding.ts';
import { gapParagraphs } from './gaps.ts';
import type { FormatOptions } from './options.ts';
import { formatLocation, type Paint, visible } from './terminal.ts';
import { summaryLines } from './verdict.ts';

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
  const groups = groupsOf(
    findings,
    (finding) => `${finding.id} ${finding.severity} ${isFolded(finding)} ${evidenceOf(finding)}`,
  ).sort((a, b) => compareSeverities(a[0], b[0]) || b.length - a.length);
  const paragraphs: string[] = [];
  const folded: string[] = [];
  for (const [first, ...others] of groups) {
    const place = `${formatLocation(first.location)}${others.length > 0 ? ` and ${count(others.length, 'other')}` : ''}`;
    if (isFolded(first))
      folded.push(
        `${options.paint(first.severity, `${first.severity}[${first.id}]`)}: ${visible(first.message)} (${place})`,
      );
    else paragraphs.push(paragraph(first, others, options));
  }
  return folded.length > 0 ? [...paragraphs, folded.join('\n')] : paragraphs;
}

export function text(report: Report, options: FormatOptions): string {
  const paragraphs = [...findingParagraphs(report.findings, options), ...gapParagraphs(report.gaps, options)];
  return `${[...paragraphs, summaryLines(report, options.paint).join('\n')].join('\n\n')}\n`;
}
