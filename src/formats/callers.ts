import { KUBERNETES } from '../model/change.ts';
import { groupsOf } from '../model/collections.ts';
import type { CallerReport } from '../model/report.ts';
import { count, figure } from '../model/words.ts';
import { gapParagraphs } from './gaps.ts';
import type { FormatOptions } from './options.ts';
import { visible } from './terminal.ts';
import { assumptionLines, windowLine } from './verdict.ts';

type Row = CallerReport['callers'][number];

const COLUMNS: [heading: string, cell: (row: Row) => string][] = [
  ['USER', ({ user }) => user || '(none)'],
  ['AS', ({ impersonated }) => impersonated.join(',')],
  ['CLIENT', ({ userAgent, sourceIPs }) => userAgent.split(' ')[0]?.slice(0, 60) || `(${sourceIPs[0] ?? 'none'})`],
  ['VERBS', ({ verbs }) => verbs.join(',')],
  ['REQUESTS', ({ requests }) => figure(requests)],
  ['FIRST SEEN', ({ firstSeen = '' }) => firstSeen],
  ['LAST SEEN', ({ lastSeen = '' }) => lastSeen],
];

function table(rows: readonly Row[]): string[] {
  const columns = COLUMNS.map(([heading, cell]) => [heading, ...rows.map((row) => visible(cell(row)))]).filter(
    (cells) => cells.slice(1).some(Boolean),
  );
  const widths = columns.map((cells) => cells.reduce((width, cell) => Math.max(width, cell.length), 0));
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    // The bar keeps a user's name from starting a line, where a CI runner could take it for a command.
    `  | ${columns.map((cells, column) => cells[line]?.padEnd(widths[column] ?? 0)).join('   ')}`.trimEnd(),
  );
}

export function callerTables(report: CallerReport, options: FormatOptions): string {
  const { callers, gaps, upgrade, checked } = report;
  const { paint, all } = options;
  const shown = callers.filter(({ severity }) => all || severity !== 'info');
  const paragraphs = groupsOf(shown, ({ id, severity, advice }) => id + severity + advice).map((rows) => {
    const { id, severity, apiVersion, resource, status, since, advice } = rows[0];
    const standing = `${status === 'deprecated' ? 'deprecated' : 'not served'}${since ? ` as of ${since}` : ''}`;
    const heading = `${paint(severity, `${severity}[${id}]`)}${paint('strong', `: \`${apiVersion}\` ${resource} is ${standing}`)}`;
    return [heading, ...table(rows), `  = help: ${advice}`].join('\n');
  });
  const clients = (severity: Row['severity']): number =>
    new Set(callers.filter((row) => row.severity === severity).map(({ user, userAgent }) => `${user} ${userAgent}`))
      .size;
  const [breaking, own] = [clients('error'), clients('info')];
  const verdict =
    breaking > 0
      ? paint('error', `${count(breaking, 'caller')} will break`)
      : gaps.some(({ blocking }) => blocking)
        ? paint('warning', 'not fully checked')
        : paint('good', 'no caller in these logs will break');
  const summary = [
    ...assumptionLines({ ...upgrade, assumed: { ...upgrade.assumed, from: [] } }, false),
    ...(own > 0 && !all
      ? [`Not listed: ${count(own, 'caller')} that will move on with the cluster (--all lists them).`]
      : []),
    ...windowLine(report),
    `Kubernetes ${upgrade.to[KUBERNETES] ?? 'with no target'}: ${verdict}. ${count(checked.events ?? 0, 'event')} in ${count(checked.files, 'file')}.`,
  ];
  return `${[...paragraphs, ...gapParagraphs(gaps, options), summary.join('\n')].join('\n\n')}\n`;
}
