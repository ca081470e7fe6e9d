import { resolve } from 'node:path';
import type { Job } from '../engine/scan.ts';
import { FIXERS } from '../fixes/index.ts';
import { createHost } from '../host/index.ts';
import { exactVersion, resolveUpgrade, startingFrom } from '../knowledge/upgrade.ts';
import { KUBERNETES } from '../model/change.ts';
import { unique } from '../model/collections.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import type { Host } from '../model/host.ts';
import { isBefore } from '../model/release.ts';
import { parseTime } from '../model/time.ts';
import type { ChartSettings } from '../model/unit.ts';
import { claims, GATHERERS, LOG_GATHERERS, mayRecognise, recognises } from '../readers/index.ts';
import { mayBeSavedVersion, savedVersions } from '../readers/saved-version.ts';
import { RULES } from '../rules/index.ts';
import { kitFor } from './kit.ts';
import { loadKnowledge } from './knowledge.ts';
import type { ChartOptions, CheckOptions } from './options.ts';

async function chartSettings(
  { values = [], set = [], apiVersions = [] }: ChartOptions,
  host: Host,
): Promise<ChartSettings> {
  const read = async (name: string): Promise<{ name: string; text: string }> => {
    try {
      return { name, text: (await host.read(name)).text };
    } catch (error) {
      throw new UsageError(`cannot read the values file ${name}: ${messageOf(error)}`);
    }
  };
  return { values: await Promise.all(values.map(read)), set, apiVersions };
}

/** Wires readers, rules, fixers and knowledge together for one run. */
export async function createJob(
  options: CheckOptions,
  { isLogsOnly = false, knowledge = loadKnowledge() } = {},
): Promise<Job> {
  const { paths = [], exclude = [], stdin, cluster, since, users = [], onProgress } = options;
  if (!Array.isArray(paths) || (paths.length === 0 && !cluster)) {
    throw new UsageError('give at least one file or folder, or `-` for standard input');
  }
  const { products, catalog, programs } = knowledge;
  const [from, to, cwd] = [[options.from ?? []].flat(), [options.to ?? []].flat(), resolve(options.cwd ?? '.')];
  const host = createHost(cwd, stdin);
  const gatherers = isLogsOnly ? LOG_GATHERERS : GATHERERS;
  const isWanted = (name: string): boolean =>
    (!isLogsOnly && (claims(name) || mayRecognise(name) || mayBeSavedVersion(name))) ||
    gatherers.some((gatherer) => gatherer.claims(name, isLogsOnly));
  // Logs are just what a .gitignore hides.
  const listing = host.list(paths, { exclude, honoursGitignore: !isLogsOnly, isWanted });
  const saved = await savedVersions(isLogsOnly ? [] : listing.files, host);
  // Files of several clusters say nothing of one upgrade.
  const [running, ...others] = unique(saved.values());
  const given = resolveUpgrade(from, to, products, others.length === 0 ? running : undefined);
  const charts = await chartSettings(options, host);
  const logs = { since: since === undefined ? undefined : parseTime(since, Date.now()), users, only: isLogsOnly };
  const live = cluster && (await (await import('./clusters.ts')).openClusters(cluster, { from, to, cwd }, knowledge));
  const upgrade = live?.upgrade ?? given.upgrade;
  const wanted = upgrade.to[KUBERNETES];
  return {
    listing: { ...listing, files: listing.files.filter(({ name }) => !saved.has(name)) },
    upgrade,
    gaps: [...(live?.upgrade ? [] : given.gaps), ...(live?.gaps ?? [])],
    toolbox: { products, catalog, programs, rules: RULES, fixers: FIXERS },
    context: {
      ...kitFor(knowledge),
      host,
      target: catalog.releases.findLast((release) => !wanted || !isBefore(wanted, release)) ?? '',
      exactTarget: exactVersion(to, products),
      upgrade,
      upgradeFrom: (found) => startingFrom(upgrade, found),
      charts,
      logs,
      claims: isLogsOnly ? () => false : claims,
      recognises: isLogsOnly ? () => false : recognises,
    },
    gatherers,
    units: live?.units ?? [],
    clusters: live?.summaries,
    onProgress,
  };
}
