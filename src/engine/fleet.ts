import { clusterFile } from '../model/cluster.ts';
import { groupBy, unique } from '../model/collections.ts';
import type { Finding, Fleet, Gap, Report, Upgrade } from '../model/report.ts';
import { compareText } from '../model/words.ts';

interface Member {
  name: string;
  upgrade: Upgrade;
  findings: Finding[];
  gaps: Gap[];
}

/** Each cluster of a report, or else the report itself under this name. What was found in files counts for every cluster. */
export function membersOf(report: Report, name: string): Member[] {
  const isOfCluster = (file = ''): boolean => file.startsWith(clusterFile(''));
  const unreached = unique(report.gaps.map(({ location }) => location?.file ?? '').filter(isOfCluster))
    .map((file) => ({ name: file.slice(clusterFile('').length), upgrade: report.upgrade }))
    .filter((one) => !report.clusters?.some((cluster) => cluster.name === one.name));
  const clusters = [...(report.clusters ?? []), ...unreached];
  if (clusters.length === 0) return [{ name, ...report }];
  return clusters.map((cluster) => {
    const counts = ({ location }: Finding | Gap): boolean =>
      !isOfCluster(location?.file) || location?.file === clusterFile(cluster.name);
    return {
      name: cluster.name,
      upgrade: cluster.upgrade,
      findings: report.findings.filter(counts),
      gaps: report.gaps.filter(counts),
    };
  });
}

export function fleetOf(members: readonly Member[]): Fleet {
  const errorsOf = ({ findings }: Member): Finding[] => findings.filter(({ severity }) => severity === 'error');
  const errors = members.flatMap((member) => errorsOf(member).map(({ id }) => ({ id, name: member.name })));
  return {
    members: members.map((member) => ({
      name: member.name,
      upgrade: member.upgrade,
      errors: errorsOf(member).length,
      warnings: member.findings.filter(({ severity }) => severity === 'warning').length,
      blockingGaps: member.gaps.filter(({ blocking }) => blocking).length,
    })),
    blockers: [...groupBy(errors, ({ id }) => id)]
      .map(([id, own]) => ({ id, members: unique(own.map(({ name }) => name)), errors: own.length }))
      .sort((a, b) => b.members.length - a.members.length || b.errors - a.errors || compareText(a.id, b.id)),
  };
}
