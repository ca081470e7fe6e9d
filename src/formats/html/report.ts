import { groupBy } from '../../model/collections.ts';
import { compareReleases } from '../../model/release.ts';
import type { Finding, Fleet, Report } from '../../model/report.ts';
import { compareText, count, figure } from '../../model/words.ts';
import { byChange } from '../finding.ts';
import { escapeMarkup, richText } from '../markup.ts';
import type { ReportOptions } from '../options.ts';
import { plain } from '../terminal.ts';
import { describeUpgrade, standingOf, summaryLines, verdictParts } from '../verdict.ts';
import { anchorOf, FILTER_SCRIPT, findingSection, productOf } from './findings.ts';
import { gapTable, page, row, section, table } from './page.ts';

const LINKED = 3;

function timeline({ findings, upgrade }: Report, { explain }: ReportOptions): string {
  const errors = findings.filter(({ severity }) => severity === 'error');
  const releaseOf = ({ timing, since }: Finding): string => (timing === 'new' && since ? since : '0.0');
  const stops = [
    ...groupBy(errors, (finding) =>
      releaseOf(finding) === '0.0' ? '' : `${productOf(finding)} ${finding.since}`,
    ).values(),
  ]
    .map((own) => ({ first: own[0], own }))
    .sort(
      (a, b) =>
        compareText(
          releaseOf(a.first) === '0.0' ? '' : productOf(a.first),
          releaseOf(b.first) === '0.0' ? '' : productOf(b.first),
        ) || compareReleases(releaseOf(a.first), releaseOf(b.first)),
    );
  const rows = stops.map(({ first, own }) => {
    const changes = byChange({ findings: own });
    const links = changes
      .slice(0, LINKED)
      .map(
        ([one, all]) =>
          `<a href="#${anchorOf(one)}">${richText(explain(one.id).title)}</a> <small>× ${figure(all.length)}</small>`,
      );
    const when =
      releaseOf(first) === '0.0'
        ? 'Broken already'
        : `${upgrade.titles[productOf(first)] ?? productOf(first)} ${first.since}`;
    const more = changes.length > LINKED ? [`<small>${count(changes.length - LINKED, 'more change')}</small>`] : [];
    return row([
      `<b>${escapeMarkup(when)}</b>`,
      `<meter max="${errors.length}" value="${own.length}"></meter>&nbsp;${figure(own.length)}`,
      [...links, ...more].join(' · '),
    ]);
  });
  return section('What breaks when', rows.length > 0 ? [table(['Release', 'Errors', 'Changes'], rows)] : []);
}

function fleetSection({ members, blockers }: Fleet): string {
  const rows = members.map((member) => {
    const { tone, words } = standingOf(member.errors, member.blockingGaps, 0);
    return row([
      escapeMarkup(member.name),
      escapeMarkup(describeUpgrade(member.upgrade)),
      `<b class="${tone}">${words}</b>`,
      figure(member.errors),
      figure(member.warnings),
    ]);
  });
  const blocking = blockers.map(({ id, members: names, errors }) =>
    row([`<code>${escapeMarkup(id)}</code>`, escapeMarkup(names.join(', ')), figure(errors)]),
  );
  return (
    section('Fleet', [table(['Cluster', 'Upgrade', '', 'Errors', 'Warnings'], rows)]) +
    section('What blocks the most', blocking.length > 0 ? [table(['Change', 'Blocks', 'Errors'], blocking)] : [])
  );
}

function callerSection({ findings }: Report): string {
  const rows = findings.flatMap(({ caller, severity }) => {
    if (!caller) return [];
    const { user, userAgent, apiVersion, resource, verbs, requests, lastSeen = '' } = caller;
    return [
      row([
        `<b class="${severity}">${severity}</b>`,
        ...[user, userAgent, `${apiVersion} ${resource}`, verbs.join(', '), figure(requests), lastSeen].map(
          escapeMarkup,
        ),
      ]),
    ];
  });
  return section(
    'Callers',
    rows.length > 0 ? [table(['', 'User', 'Client', 'API', 'Verbs', 'Requests', 'Last seen'], rows)] : [],
  );
}

function diffSection({ previews = new Map() }: ReportOptions): string {
  const marked = (line: string): string =>
    ({ '+': `<ins>${escapeMarkup(line)}</ins>`, '-': `<del>${escapeMarkup(line)}</del>` })[line[0] ?? ''] ??
    escapeMarkup(line);
  const files = [...previews].map(
    ([file, text]) =>
      `<details><summary><code>${escapeMarkup(file)}</code></summary><pre>${text.split('\n').map(marked).join('\n')}</pre></details>`,
  );
  return section(`What <code>seaworthy fix</code> would change (${count(files.length, 'file')})`, files);
}

export function html(report: Report, options: ReportOptions): string {
  const { span, tone, words, tally } = verdictParts(report);
  const notes = summaryLines({ ...report, fleet: undefined }, plain).slice(0, -1);
  const header = `<header class="${tone}"><h1>${escapeMarkup(span)}: <b>${words}</b></h1>${[tally, ...notes].map((note) => `<p>${richText(note)}</p>`).join('')}</header>\n`;
  const sections = [
    report.fleet ? fleetSection(report.fleet) : '',
    timeline(report, options),
    findingSection(report),
    callerSection(report),
    diffSection(options),
    gapTable(report.gaps),
  ];
  return page(`${span}: ${words}`, header + sections.join(''), FILTER_SCRIPT);
}
