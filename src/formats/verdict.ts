import { KUBERNETES } from '../model/change.ts';
import { unique } from '../model/collections.ts';
import type { Finding, Report, Severity, Upgrade } from '../model/report.ts';
import { formatDuration } from '../model/time.ts';
import { code, count, enumerate, figure } from '../model/words.ts';
import { formatLocation, type Paint, type Tone, visible } from './terminal.ts';

const LISTED = 5;

export function describeUpgrade({ from, to, assumed, titles }: Upgrade): string {
  const spans = Object.entries(to).map(([name, target]) => {
    const showsStart = !assumed.from.includes(name) && from[name] !== target;
    return `${titles[name]} ${showsStart ? `${from[name]} → ` : ''}${target}`;
  });
  return visible(spans.join(', '));
}

export function standingOf(errors: number, blocking: number, gaps: number): { tone: Tone; words: string } {
  if (errors > 0) return { tone: 'error', words: 'not ready' };
  if (blocking > 0) return { tone: 'warning', words: 'not fully checked' };
  return { tone: 'good', words: gaps > 0 ? 'ready, as far as checked' : 'ready' };
}

export function verdictParts(report: Report): { span: string; tone: Tone; words: string; tally: string } {
  const { upgrade, findings, gaps, checked, clusters = [], fleet, ignored = [] } = report;
  const amount = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  const [errors, warnings] = [amount('error'), amount('warning')];
  const { objects, events = 0, files } = checked;
  const read = [
    ...(objects > 0 ? [count(objects, 'object')] : []),
    ...(events > 0 ? [count(events, 'audit event')] : []),
  ];
  const sources = [
    ...(files > 0 || clusters.length === 0 ? [count(files, 'file')] : []),
    ...(clusters.length > 0 ? [count(clusters.length, 'cluster')] : []),
  ];
  const tally = `${count(errors, 'error')} and ${count(warnings, 'warning')} in ${read.length > 0 ? `${enumerate(read)} from ` : ''}${enumerate(sources)}`;
  const spans = unique(fleet?.members.map((member) => describeUpgrade(member.upgrade)) ?? []);
  const standing = standingOf(errors, gaps.filter((gap) => gap.blocking).length, gaps.length);
  const isExcused = standing.tone === 'good' && ignored.some(({ severity }) => severity === 'error');
  return {
    span: spans.length > 1 ? 'The fleet' : describeUpgrade(upgrade),
    ...(isExcused ? { tone: 'warning', words: 'no errors but those accepted' } : standing),
    tally: `${tally}${gaps.length > 0 ? `; ${figure(gaps.length)} not checked` : ''}.`,
  };
}

export function verdictLine(report: Report, paint: Paint): string {
  const { span, tone, words, tally } = verdictParts(report);
  return `${span}: ${paint(tone, words)}. ${tally}`;
}

function clusterLines({ clusters = [], fleet }: Report): string[] {
  const versionOf = (name: string): string => clusters.find((cluster) => cluster.name === name)?.version ?? '';
  if (!fleet) return clusters.map(({ name, version }) => visible(`Cluster ${name} runs ${version}.`));
  const members = fleet.members.map(({ name, upgrade, errors, blockingGaps }) => {
    const standing = `${standingOf(errors, blockingGaps, 0).words}${errors > 0 ? `, ${count(errors, 'error')}` : ''}`;
    return `${versionOf(name) ? `Cluster ${name} runs ${versionOf(name)}` : `For ${name}`}; ${describeUpgrade(upgrade)}: ${standing}.`;
  });
  const blockers = fleet.blockers
    .slice(0, LISTED)
    .map(({ id, members: names }) => `Blocks ${names.length} of ${fleet.members.length}: ${id}.`);
  return [...members, ...blockers].map(visible);
}

export function windowLine({ window }: Pick<Report, 'window'>): string[] {
  if (!window) return [];
  const length = formatDuration((Date.parse(window.last) - Date.parse(window.first)) / 1000);
  return [
    `The logs cover ${length}, ${window.first} to ${window.last}: a client that calls less often is not in them.`,
  ];
}

function ignoreLines({ ignored = [], unusedIgnores = [] }: Report): string[] {
  const stale = unusedIgnores.filter(({ by }) => by === 'baseline').length;
  const unused = unusedIgnores
    .filter(({ by }) => by !== 'baseline')
    .map(({ id, reason, location }) => {
      const place = location ? ` at ${formatLocation(location)}` : '';
      return visible(
        `The ignore of ${code(id)}${place} ${reason ? 'matches no finding of that severity' : 'gives no reason, so it does not count'}.`,
      );
    });
  return [
    ...unused,
    ...(stale > 0
      ? [`The baseline holds ${count(stale, 'finding')} no longer found; write it again to drop them.`]
      : []),
    ...(ignored.length > 0 ? [`Accepted, and not shown: ${count(ignored.length, 'finding')}.`] : []),
  ];
}

export function assumptionLines({ from, to, assumed }: Upgrade, hasClusters: boolean, hasGo = false): string[] {
  const name = (product: string): string => (product === KUBERNETES ? '' : `${product}@`);
  const why = (product: string): string =>
    product === KUBERNETES && assumed.from.includes(product) ? ', the newest known release' : '';
  return [
    ...assumed.to
      .filter((product) => !hasClusters || product !== KUBERNETES)
      .map((product) => `No --to was given, so the target is ${name(product)}${to[product]}${why(product)}.`),
    ...assumed.from.map(
      (product) =>
        `No --from was given, so changes of behaviour up to ${name(product)}${from[product]} are not reported${hasGo ? ', unless a go.mod is older' : ''}.`,
    ),
  ];
}

function fixableLine(findings: readonly Finding[]): string | undefined {
  const fixes = findings.flatMap(({ fix }) => (fix && fix.applicability !== 'manual' ? [fix] : []));
  const now = fixes.filter(({ notBefore }) => !notBefore);
  const safe = now.filter(({ applicability }) => applicability === 'safe').length;
  const parts = [
    [safe, 'with `seaworthy fix`'],
    [now.length - safe, 'with `seaworthy fix --unsafe`'],
    [fixes.length - now.length, 'later in the upgrade (see `seaworthy plan`)'],
  ] as const;
  const listed = parts.filter(([amount]) => amount > 0).map(([amount, how]) => `${figure(amount)} ${how}`);
  return listed.length > 0 ? `Fixable: ${enumerate(listed)}.` : undefined;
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
