import type { Finding, Gap, Report } from '../model/report.ts';
import { count, figure } from '../model/words.ts';
import { byChange, fixLine, subjectOf } from './finding.ts';
import { gapPlace } from './gaps.ts';
import { codeSpan, escapeMarkup, markdownText } from './markup.ts';
import { formatLocation, plain } from './terminal.ts';
import { summaryLines } from './verdict.ts';

/** A comment on GitHub holds 65,536 characters. */
const ROOM = 64_000;
const LISTED = 20;

const more = (hidden: number): string[] => (hidden > 0 ? [`- and ${figure(hidden)} more`] : []);
const details = (summary: string, lines: readonly string[]): string =>
  `<details><summary>${summary}</summary>\n\n${lines.join('\n')}\n\n</details>\n`;

function section(first: Finding, all: readonly Finding[]): string {
  const item = (one: Finding): string =>
    `- ${codeSpan(formatLocation(one.location))} ${codeSpan(subjectOf(one))}${one.message === first.message ? '' : `: ${markdownText(one.message)}`}`;
  return details(`<b>${first.severity}</b> <code>${escapeMarkup(first.id)}</code> (${figure(all.length)})`, [
    `${markdownText(`${first.message}. ${first.advice}${first.fix ? ` (${fixLine(first.fix)})` : ''}`)}\n`,
    ...all.slice(0, LISTED).map(item),
    ...more(all.length - LISTED),
  ]);
}

export function gapSection(gaps: readonly Gap[]): string[] {
  const item = (gap: Gap): string =>
    `- ${codeSpan(gapPlace(gap))}${gap.blocking ? ' (blocks)' : ''}: ${markdownText(`${gap.reason}; ${gap.remedy}`)}`;
  return gaps.length > 0
    ? [
        details(`<b>not checked</b> (${figure(gaps.length)})`, [
          ...gaps.slice(0, LISTED).map(item),
          ...more(gaps.length - LISTED),
        ]),
      ]
    : [];
}

/** For a comment or a job summary. The first line lets a bot find its own comment again. */
export function markdown(report: Report): string {
  const [verdict = '', ...notes] = summaryLines(report, plain).reverse();
  const head = [
    '<!-- seaworthy -->',
    `### ${markdownText(verdict)}\n`,
    ...notes
      .reverse()
      .slice(0, 2 * LISTED)
      .map((note) => `${markdownText(note)}\n`),
  ];
  const [sections, gaps] = [byChange(report).map(([first, all]) => section(first, all)), gapSection(report.gaps)];
  let room = ROOM - [...head, ...gaps].join('\n').length;
  const fitting = sections.filter((text) => {
    room -= text.length + 1;
    return room >= 0;
  });
  const cut = sections.length - fitting.length;
  return [
    ...head,
    ...fitting,
    ...(cut > 0 ? [`${count(cut, 'further change')} did not fit here.\n`] : []),
    ...gaps,
  ].join('\n');
}
