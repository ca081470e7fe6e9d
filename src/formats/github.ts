import type { Location, Report } from '../model/report.ts';
import { byChange, isInFile, sentenceOf } from './finding.ts';
import { gapPlace } from './gaps.ts';
import type { ReportOptions } from './options.ts';
import { plain, visible } from './terminal.ts';
import { verdictLine } from './verdict.ts';

/** A step shows no more annotations of one level. */
const SHOWN = 10;
const LEVELS = { error: 'error', warning: 'warning', info: 'notice' } as const;

const data = (text: string): string => visible(text).replaceAll('%', '%25');
const property = (text: unknown): string => data(String(text)).replaceAll(':', '%3A').replaceAll(',', '%2C');

/** Workflow commands. One finding of each change comes before a second of any. */
export function github(report: Report, { inRepository }: ReportOptions): string {
  const command = (level: string, title: string, location: Location | undefined, text: string): string => {
    const { line, endLine, column: col, endColumn } = location ?? {};
    const place =
      location && isInFile(location) ? { file: inRepository(location.file), line, endLine, col, endColumn } : {};
    const properties = Object.entries({ ...place, title }).flatMap(([key, value]) =>
      value === undefined ? [] : [`${key}=${property(value)}`],
    );
    return `::${level} ${properties.join(',')}::${data(text)}\n`;
  };
  const groups = byChange(report);
  const findings = [...groups.map(([first]) => first), ...groups.flatMap(([, all]) => all.slice(1, SHOWN))];
  const blocking = report.gaps.filter((gap) => gap.blocking).slice(0, SHOWN / 2);
  const lines = Object.entries(LEVELS).flatMap(([severity, level]) =>
    [
      ...(level === 'error' ? blocking : []).map((gap) =>
        command(level, 'not checked', gap.location, `${gapPlace(gap)}: ${gap.reason}; ${gap.remedy}`),
      ),
      ...findings
        .filter((one) => one.severity === severity)
        .map((one) => command(level, one.id, one.location, sentenceOf(one))),
    ].slice(0, SHOWN),
  );
  return `${lines.join('')}${verdictLine(report, plain)}\n`;
}
