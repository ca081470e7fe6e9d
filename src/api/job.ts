import { relative, resolve, sep } from 'node:path';
import { readDefinitions } from '../engine/definitions.ts';
import { Ignores } from '../engine/ignores.ts';
import type { Job } from '../engine/scan.ts';
import { FIXERS } from '../fixes/index.ts';
import { createHost } from '../host/index.ts';
import type { Knowledge } from '../knowledge/compiled.ts';
import { exactVersion, resolveUpgrade, startingFrom } from '../knowledge/upgrade.ts';
import { groupOfCrd } from '../model/catalog.ts';
import { KUBERNETES } from '../model/change.ts';
import { remembered } from '../model/collections.ts';
import { UsageError } from '../model/errors.ts';
import type { Filter, Host, Listing } from '../model/host.ts';
import { ARGUMENTS } from '../model/location.ts';
import { isBefore } from '../model/release.ts';
import type { Upgrade } from '../model/report.ts';
import { parseTime } from '../model/time.ts';
import type { ReadContext } from '../model/unit.ts';
import { claims, FIX_GATHERERS, GATHERERS, LOG_GATHERERS, mayRecognise, recognises } from '../readers/index.ts';
import { platform } from '../readers/platform.ts';
import { REQUEST_COUNTS } from '../readers/request-counts.ts';
import { mayBeSavedVersion, savedVersions } from '../readers/saved-version.ts';
import { RULES } from '../rules/index.ts';
import { readValues } from './data-file.ts';
import { kitFor, PARSERS } from './kit.ts';
import { knowledgeWith } from './knowledge.ts';
import type { Settings } from './settings.ts';

function notingIgnores(host: Host, ignores: Ignores): Host {
  const read: Host['read'] = async (name) => {
    const contents = await host.read(name);
    ignores.readComments(name, contents.text);
    return contents;
  };
  return { ...host, read };
}

function listInputs(paths: readonly string[], exclude: Filter['exclude'], host: Host, isLogsOnly: boolean): Listing {
  const isWanted = (name: string): boolean =>
    (isLogsOnly ? REQUEST_COUNTS.test(name) : claims(name) || mayRecognise(name) || mayBeSavedVersion(name)) ||
    (isLogsOnly ? LOG_GATHERERS : GATHERERS).some((gatherer) => gatherer.claims(name, isLogsOnly));
  // Logs are just what a .gitignore hides.
  return host.list(paths, { exclude, honoursGitignore: !isLogsOnly, isWanted });
}

/** Wires readers, rules, fixers and knowledge together for one run. */
export async function createJob(
  options: Settings,
  settings: { isLogsOnly?: boolean; isFixing?: boolean; knowledge?: Knowledge } = {},
): Promise<Job> {
  const { paths = [], exclude = [], crds = [], stdin, cluster, since, users = [], onProgress } = options;
  const { values = [], set = [], apiVersions = [], renders = [], excludeFromRoot = [], shard } = options;
  if (shard && !(shard.index >= 1 && shard.index <= shard.count))
    throw new UsageError('a shard counts from 1 to the number of shards');
  if (!Array.isArray(paths) || (paths.length === 0 && !cluster)) {
    throw new UsageError('give at least one file or folder, or `-` for standard input');
  }
  const { isLogsOnly = false, knowledge = await knowledgeWith(options.knowledge, options.cwd) } = settings;
  const { products, catalog, programs } = knowledge;
  const [from, to, cwd] = [[options.from ?? []].flat(), [options.to ?? []].flat(), resolve(options.cwd ?? '.')];
  const { root = cwd } = options;
  const ignores = new Ignores(options.ignores);
  const host = notingIgnores(createHost(cwd, stdin), ignores);
  const anchor = remembered((file) => relative(root, resolve(cwd, file)).replaceAll(sep, '/'));
  const gatherers = isLogsOnly ? LOG_GATHERERS : settings.isFixing ? FIX_GATHERERS : GATHERERS;
  const listing = listInputs(paths, [{ patterns: exclude }, { patterns: excludeFromRoot, root }], host, isLogsOnly);
  const saved = await savedVersions(isLogsOnly ? [] : listing.files, host);
  // Files of several clusters say nothing of one upgrade.
  const [witness] = new Set(saved.values()).size === 1 ? saved : [];
  const given = resolveUpgrade(from, to, products, witness?.[1]);
  const charts = { values: await readValues(values, host), set, apiVersions, renders };
  const logs = { since: since === undefined ? undefined : parseTime(since, Date.now()), users, only: isLogsOnly };
  const contextFor = (upgrade: Upgrade): ReadContext => ({
    ...kitFor(knowledge),
    host,
    target:
      catalog.releases.findLast((release) => !isBefore(upgrade.to[KUBERNETES] ?? given.running ?? release, release)) ??
      '',
    exactTarget: exactVersion(to, products),
    upgrade,
    upgradeFrom: (found) => startingFrom(upgrade, found),
    charts,
    logs,
    claims: isLogsOnly ? (name) => REQUEST_COUNTS.test(name) : claims,
    recognises: isLogsOnly ? () => false : recognises,
  });
  const { definitions = [], gaps = [] } =
    crds.length > 0
      ? await readDefinitions(listInputs(crds, [], host, false), gatherers, contextFor(given.upgrade))
      : {};
  const groups = definitions.map(({ object }) => groupOfCrd(object));
  const live =
    cluster && (await (await import('./clusters.ts')).openClusters(cluster, { from, to, cwd, groups }, knowledge));
  const upgrade = live?.upgrade ?? given.upgrade;
  return {
    listing: { ...listing, files: listing.files.filter(({ name }) => !saved.has(name)) },
    upgrade,
    gaps: [...(live?.upgrade ? [] : given.gaps), ...(live?.gaps ?? []), ...gaps],
    toolbox: { products, catalog, programs, parsers: PARSERS, rules: RULES, fixers: FIXERS, ignores, anchor },
    definitions,
    shard,
    running: given.running,
    platform:
      live || isLogsOnly
        ? undefined
        : platform(given.running, witness ? { file: witness[0], line: 1 } : { file: ARGUMENTS }),
    context: contextFor(upgrade),
    gatherers,
    units: live?.units ?? [],
    clusters: live?.summaries,
    onProgress,
  };
}
