import { unique } from '../../model/collections.ts';
import type { Finding, Report } from '../../model/report.ts';
import { compareText, figure } from '../../model/words.ts';
import { byChange, fixLine, isInFile, subjectOf } from '../finding.ts';
import { escapeMarkup, richText } from '../markup.ts';
import { formatLocation } from '../terminal.ts';
import { row, section, table } from './page.ts';

export const productOf = ({ id }: Finding): string => id.slice(0, id.indexOf('/'));
export const anchorOf = ({ id, severity }: Finding): string => escapeMarkup(`${severity}-${id}`);

function sourceOf({ caller, release, location, report }: Finding): string {
  if (report !== undefined) return report;
  if (caller || release) return caller ? 'audit logs' : 'Helm releases';
  return isInFile(location) ? location.file.replace(/^((?:\.*\/)*[^/]+(?:\/[^/]+)?)\/.*/, '$1') : location.file;
}

const FILTERS: Readonly<Record<string, (finding: Finding) => string>> = {
  Product: productOf,
  Severity: ({ severity }) => severity,
  Namespace: ({ object }) => object?.namespace ?? '(none)',
  Source: sourceOf,
};

/** Each row lists the positions of its values in the filters, so the script compares no text of the user's. */
export const FILTER_SCRIPT = `
const form = document.forms[0];
if (form) {
  form.hidden = false;
  const groups = [...document.querySelectorAll('details[id]')].map((group) => [group, [...group.querySelectorAll('tr[data-in]')].map((row) => [row, row.dataset.in.split(',')])]);
  form.onchange = () => {
    const wanted = [...form.querySelectorAll('select')].map((select) => select.value);
    let total = 0;
    for (const [group, rows] of groups) {
      let shown = 0;
      for (const [row, values] of rows) {
        row.hidden = wanted.some((value, index) => value !== '' && value !== values[index]);
        if (!row.hidden) shown++;
      }
      group.hidden = shown === 0;
      group.querySelector('output').value = shown.toLocaleString('en');
      total += shown;
    }
    form.querySelector('output').value = total.toLocaleString('en') + ' shown';
  };
  addEventListener('hashchange', () => document.getElementById(decodeURIComponent(location.hash.slice(1)))?.setAttribute('open', ''));
}
`;

export function findingSection(report: Report): string {
  const filters = Object.entries(FILTERS).map(([name, facetValue]) => {
    const values = unique(report.findings.map(facetValue)).sort(compareText);
    return { name, facetValue, values, positions: new Map(values.map((value, index) => [value, index])) };
  });
  const selects = filters.map(({ name, values }) => {
    const options = values.map((value, index) => `<option value="${index}">${escapeMarkup(value)}</option>`);
    return `<label>${name} <select name="${name}"><option value="">all</option>${options.join('')}</select></label>`;
  });
  const groups = byChange(report).map(([first, all]) => {
    const rows = all.map((one) =>
      row(
        [
          `<code>${escapeMarkup(formatLocation(one.location))}</code>`,
          escapeMarkup(subjectOf(one)),
          one.message === first.message ? '' : richText(one.message),
          one.fix?.applicability ?? '',
        ],
        ` data-in="${filters.map(({ facetValue, positions }) => positions.get(facetValue(one)))}"`,
      ),
    );
    const summary = `<b class="${first.severity}">${first.severity}</b> ${richText(first.message)} <small>× <output>${figure(all.length)}</output> · ${escapeMarkup(first.id)}</small>`;
    const notes = [first.advice, ...(first.fix ? [fixLine(first.fix)] : [])]
      .map((note) => `<p>${richText(note)}</p>`)
      .join('');
    return `<details id="${anchorOf(first)}"><summary>${summary}</summary>${notes}${table(['Place', 'In', '', 'Fix'], rows)}<p><small>${richText(first.sources.join('; '))}</small></p></details>`;
  });
  return section(
    'Findings',
    groups.length > 0 ? [`<form hidden>${selects.join('')}<output></output></form>`, ...groups] : [],
  );
}
