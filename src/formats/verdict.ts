import { KUBERNETES } from '../model/change.ts';
import { clusterFile } from '../model/cluster.ts';
import { unique } from '../model/collections.ts';
import type { Finding, Report, Severity, Upgrade } from '../model/report.ts';
import { formatDuration } from '../model/time.ts';
import { count, enumerate, figure } from '../model/words.ts';
import { type Paint, visible } from './terminal.ts';

function describeUpgrade({ from, to, assumed, titles }: Upgrade): string {
  const spans = Object.entries(to).map(([name, target]) => {
    const showsStart = !assumed.from.includes(name) && from[name] !== target;
    return `${titles[name]} ${showsStart ? `${from[name]} → ` : ''}${target}`;
  });
  return spans.join(', ');
}

export function verdictLine({ upgrade, findings, gaps, checked, clusters = [] }: Report, paint: Paint): string {
  const amount = (severity: Severity): number => findings.filter((finding) => finding.severity === severity).length;
  const [errors, warnings] = [amount('error'), amount('warning')];
  const blocking = gaps.filter((gap) => gap.blocking).length;
  const verdict =
    errors > 0
      ? paint('error', 'not ready')
      : blocking > 0
        ? paint('warning', 'not fully checked')
        : paint('good', gaps.length > 0 ? 'ready, as far as checked' : 'ready');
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
  const spans = unique(clusters.map((cluster) => describeUpgrade(cluster.upgrade)));
  return `${spans.length > 1 ? 'All clusters' : describeUpgrade(upgrade)}: ${verdict}. ${tally}${gaps.length > 0 ? `; ${gaps.length} not checked` : ''}.`;
}

export function clusterLines({ clusters = [], findings }: Report): string[] {
  return clusters.map(({ name, version, upgrade }) => {
    const errors = findings.filter(
      ({ severity, location }) => severity === 'error' && location.file === clusterFile(name),
    );
    return visible(`Cluster ${name} runs ${version}; ${describeUpgrade(upgrade)}: ${count(errors.length, 'error')}.`);
  });
}

export function windowLine({ window }: Pick<Report, 'window'>): string[] {
  if (!window) return [];
  const length = formatDuration((Date.parse(window.last) - Date.parse(window.first)) / 1000);
  return [
    `The logs cover ${length}, ${window.first} to ${window.last}: a client that calls less often is not in them.`,
  ];
}

export function assumptionLines({ from, to, assumed }: Upgrade, hasClusters: boolean): string[] {
  const name = (product: string): string => (product === KUBERNETES ? '' : `${product}@`);
  return [
    ...assumed.to
      .filter((product) => !hasClusters || product !== KUBERNETES)
      .map(
        (product) => `No --to was given, so the target is ${name(product)}${to[product]}, the newest known release.`,
      ),
    ...assumed.from.map(
      (product) =>
        `No --from was given, so changes of behaviour up to ${name(product)}${from[product]} are not reported.`,
    ),
  ];
}

export function fixableLine(findings: readonly Finding[]): string | undefined {
  const fixes = findings.flatMap(({ fix }) => (fix && fix.applicability !== 'manual' ? [fix] : []));
  const now = fixes.filter(({ notBefore }) => !notBefore);
  const safe = now.filter(({ applicability }) => applicability === 'safe').length;
  const parts = [
    [safe, 'with `seaworthy fix`'],
    [now.length - safe, 'with `seaworthy fix --unsafe`'],
    [fixes.length - now.length, 'later in the upgrade'],
  ] as const;
  const listed = parts.filter(([amount]) => amount > 0).map(([amount, how]) => `${figure(amount)} ${how}`);
  return listed.length > 0 ? `Fixable: ${enumerate(listed)}.` : undefined;
}
