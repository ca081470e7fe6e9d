import pLimit from 'p-limit';
import type { Knowledge } from '../knowledge/compiled.ts';
import { resolveUpgrade } from '../knowledge/upgrade.ts';
import { KUBERNETES } from '../model/change.ts';
import { type Cluster, clusterFile, RequestError } from '../model/cluster.ts';
import { UsageError } from '../model/errors.ts';
import { fileGap } from '../model/gaps.ts';
import { compareReleases } from '../model/release.ts';
import type { Gap, Report, Upgrade } from '../model/report.ts';
import type { Unit } from '../model/unit.ts';
import { LiveCluster } from '../readers/cluster/unit.ts';
import { wantedKinds } from '../readers/cluster/wanted.ts';
import { connect, serverVersion } from './connect.ts';
import { kitFor } from './kit.ts';
import type { ClusterOptions } from './options.ts';

export interface Clusters {
  units: Unit[];
  gaps: Gap[];
  summaries: NonNullable<Report['clusters']>;
  /** For the files of the same run: that of the cluster with the newest target. */
  upgrade: Upgrade | undefined;
}

/** Asks each cluster for its release, which decides the upgrade that it is judged for. */
export async function openClusters(
  options: ClusterOptions,
  { from, to, cwd, groups }: { from: string[]; to: string[]; cwd: string; groups: string[] },
  knowledge: Knowledge,
): Promise<Clusters> {
  const { products, catalog } = knowledge;
  const clusters: Cluster[] = connect(options, cwd);
  const open = async (cluster: Cluster): Promise<Omit<Clusters, 'upgrade'>> => {
    try {
      const { version, release } = await serverVersion(cluster);
      const { upgrade, gaps } = resolveUpgrade(from, to, products, release);
      const wanted = wantedKinds(
        catalog,
        products.filter(({ name, releases }) => name === KUBERNETES || upgrade.to[name] || releases.length === 0),
      );
      wanted.groups.push(...groups);
      const unit = new LiveCluster({
        cluster,
        release,
        upgrade,
        kit: kitFor(knowledge),
        wanted,
        namespaces: options.namespaces ?? [],
      });
      return { units: [unit], gaps, summaries: [{ name: cluster.name, version, upgrade }] };
    } catch (error) {
      // In a fleet, one cluster that is past the target must not hide the others.
      if (!(error instanceof RequestError || (error instanceof UsageError && clusters.length > 1))) throw error;
      const file = clusterFile(cluster.name);
      const remedy =
        error instanceof RequestError ? 'see whether kubectl reaches this context' : 'leave this context out';
      const gap = fileGap(file, {
        reason: `it cannot be checked: ${error.message}`,
        remedy,
        blocking: true,
      });
      return { units: [], gaps: [gap], summaries: [] };
    }
  };
  const limit = pLimit(8);
  const opened = await Promise.all(clusters.map((cluster) => limit(open, cluster)));
  const summaries = opened.flatMap((one) => one.summaries);
  const target = ({ to }: Upgrade): string => to[KUBERNETES] ?? '0.0';
  const [upgrade] = summaries.map((one) => one.upgrade).sort((a, b) => compareReleases(target(b), target(a)));
  return { units: opened.flatMap(({ units }) => units), gaps: opened.flatMap(({ gaps }) => gaps), summaries, upgrade };
}
