import type { Report } from '../model/report.ts';
import { visible } from './terminal.ts';

const HEADER = [
  'severity',
  'id',
  'since',
  'file',
  'line',
  'cluster',
  'namespace',
  'subject',
  'field',
  'message',
  'advice',
  'fix',
  'fingerprint',
];

/** A spreadsheet runs a cell that starts like a formula, even in quotes. */
function cell(value: string | number | undefined): string {
  const text = visible(String(value ?? ''));
  return `"${(/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text).replaceAll('"', '""')}"`;
}

/** Starts with a byte order mark, without which Excel does not read UTF-8. */
export function csv({ findings, gaps }: Report): string {
  const rows = [
    HEADER,
    ...findings.map(({ severity, id, since, location, object, subject, field, message, advice, fix, fingerprint }) => [
      // As a number, 1.30 would be shown as 1.3.
      ...[severity, id, since && `v${since}`, location.file, location.line, object?.cluster, object?.namespace],
      ...[subject, field, message, advice, fix?.applicability, fingerprint],
    ]),
    ...gaps.map(({ what, reason, remedy, blocking, location }) => [
      ...[blocking ? 'blocking gap' : 'gap', 'not-checked', '', location?.file, location?.line, '', ''],
      ...[what, '', reason, remedy, '', ''],
    ]),
  ];
  return `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
}
