import { createHash } from 'node:crypto';
import type { Gap } from '../../model/report.ts';
import { figure } from '../../model/words.ts';
import { gapPlace } from '../gaps.ts';
import { escapeMarkup, richText } from '../markup.ts';

const STYLE = `
:root { color-scheme: light dark; --line: #8884; --soft: #8881; --error: light-dark(#b3261e, #ff8a80); --warning: light-dark(#8a5a00, #ffca5f); --info: light-dark(#1b5fa8, #82b7ff); --good: light-dark(#1b6e35, #7bd794) }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.7rem; margin: 0 0 .3rem } h2 { font-size: 1.15rem; margin: 2rem 0 .6rem }
header { border-left: 6px solid var(--tone); padding: .4rem 1rem; background: var(--soft) } header p { margin: .1rem 0 }
code, pre { font: .9em ui-monospace, monospace; overflow-wrap: anywhere } pre { background: var(--soft); padding: .6rem; white-space: pre-wrap }
table { border-collapse: collapse; width: 100% } th, td { text-align: left; vertical-align: top; padding: .3rem .6rem; border-top: 1px solid var(--line) }
th { border: 0; font-size: .85em; opacity: .75 } td:first-child > b { white-space: nowrap }
details { border-top: 1px solid var(--line); padding: .4rem 0 } summary { cursor: pointer } details > :not(summary) { margin-left: 1.1rem; max-width: calc(100% - 1.1rem) }
.error { --tone: var(--error) } .warning { --tone: var(--warning) } .info { --tone: var(--info) } .good { --tone: var(--good) }
b[class], h1 b { color: var(--tone) } small { opacity: .7 } meter { width: 8rem } td:has(meter) { white-space: nowrap }
meter::-webkit-meter-optimum-value { background: var(--error) } meter::-moz-meter-bar { background: var(--error) } a { color: inherit }
ins { color: var(--good); text-decoration: none } del { color: var(--error); text-decoration: none }
form:not([hidden]) { display: flex; flex-wrap: wrap; gap: .8rem; margin-bottom: .6rem } select { max-width: 13rem } ul { padding-left: 1.2rem }
`;

export const table = (heads: readonly string[], rows: readonly string[]): string =>
  `<table><tr>${heads.map((head) => `<th>${head}</th>`).join('')}</tr>\n${rows.join('\n')}</table>`;
export const row = (cells: readonly string[], attributes = ''): string =>
  `<tr${attributes}>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
export const section = (title: string, content: readonly string[]): string =>
  content.length > 0 ? `<h2>${title}</h2>\n${content.join('\n')}\n` : '';

export function gapTable(gaps: readonly Gap[]): string {
  const rows = gaps.map((gap) =>
    row([
      `${gap.blocking ? '<b class="warning">blocks</b> ' : ''}${richText(gapPlace(gap))}`,
      richText(gap.reason),
      richText(gap.remedy),
    ]),
  );
  return section(
    `Not checked (${figure(gaps.length)})`,
    gaps.length > 0 ? [table(['What', 'Why', 'What to do'], rows)] : [],
  );
}

/** One file that asks for nothing else, and lets nothing run but its own script. */
export function page(title: string, body: string, script = ''): string {
  const hash = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hash(STYLE)}; script-src ${hash(script)}">
<title>${escapeMarkup(title)}</title><style>${STYLE}</style></head>
<body>${body}<script>${script}</script></body></html>
`;
}
