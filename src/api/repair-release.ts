import { resolve } from 'node:path';
import { createPrivateFile } from '../host/new-file.ts';
import { revisionsInUse } from '../kubernetes/helm.ts';
import { type Cluster, RequestError, type WritableCluster } from '../model/cluster.ts';
import { unique } from '../model/collections.ts';
import { causeOf, messageOf, UsageError } from '../model/errors.ts';
import type { ReleaseRepair } from '../model/release-repair.ts';
import { type Fields, fieldsAt, stringAt } from '../model/value.ts';
import { code } from '../model/words.ts';
import { resourcesOf } from '../readers/cluster/discovery.ts';
import { type Listing, pages, pathOf } from '../readers/cluster/listing.ts';
import { objectsIn } from '../readers/helm/releases.ts';
import {
  decodeRelease,
  describeRelease,
  encodeRelease,
  holdsRelease,
  manifestsOf,
  RELEASE_SELECTOR,
} from '../readers/helm/stored-release.ts';
import { connect, serverVersion } from './connect.ts';
import { loadKnowledge } from './knowledge.ts';
import { mendRevision } from './mend-revision.ts';
import type { ClusterOptions } from './options.ts';

export interface RepairOptions extends ClusterOptions {
  name: string;
  apply: boolean;
  allRevisions: boolean;
  backup?: string | undefined;
}

interface StoredRevision {
  revision: number;
  status: string;
  path: string;
  kind: string;
  holder: Fields;
  release: Fields;
}

const HOLDERS = { Secret: 'secrets', ConfigMap: 'configmaps' };

async function findRevisions(cluster: Cluster, namespace: string, name: string): Promise<StoredRevision[]> {
  for (const [kind, plural] of Object.entries(HOLDERS)) {
    const resource = { apiVersion: 'v1', kind, name: plural, isNamespaced: true };
    const listing: Listing = { resource, namespace, selector: `${RELEASE_SELECTOR},name=${name}`, pageSize: 50 };
    const found: StoredRevision[] = [];
    for await (const page of pages(cluster, listing)) {
      for (const item of page.filter(holdsRelease)) {
        const own = stringAt(item, 'metadata', 'name');
        try {
          const release = decodeRelease(item, kind);
          const holder = { apiVersion: 'v1', kind, ...item };
          found.push({
            ...describeRelease(release, namespace),
            path: `${pathOf(listing)}/${own}`,
            kind,
            holder,
            release,
          });
        } catch (error) {
          throw new UsageError(`cannot read ${kind} ${own}: ${messageOf(error)}`);
        }
      }
    }
    if (found.length > 0) return found;
  }
  throw new UsageError(`there is no Helm release ${code(name)} in namespace ${code(namespace)} of ${cluster.name}`);
}

/** The server decides what is gone: it may have been started with an old API switched on. */
async function goneApis(cluster: Cluster, revisions: readonly StoredRevision[]): Promise<Set<string>> {
  const objects = revisions.flatMap(({ release }) => manifestsOf(release).flatMap(({ text }) => objectsIn(text)));
  const known = objects.filter(({ apiVersion, kind }) => loadKnowledge().catalog.api(apiVersion, kind));
  const gone = new Set(known.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`));
  for (const apiVersion of unique(known.map((object) => object.apiVersion))) {
    const served = await resourcesOf(cluster, apiVersion).catch((error) => {
      if (error instanceof RequestError && error.status === 404) return [];
      throw error;
    });
    for (const { kind } of served) gone.delete(`${apiVersion} ${kind}`);
  }
  return gone;
}

/** With no `resourceVersion`, so that `kubectl replace` takes it after the repair. */
function backupText(revisions: readonly StoredRevision[]): string {
  const items = revisions.map(({ holder }) => {
    const { resourceVersion: _, managedFields: __, ...metadata } = fieldsAt(holder, 'metadata');
    return { ...holder, metadata };
  });
  const header =
    "# seaworthy release backup, format 1. It holds the release's values, so keep it secret.\n# Restore it with `kubectl replace -f FILE`.\n";
  return `${header}${JSON.stringify({ apiVersion: 'v1', kind: 'List', items }, null, 2)}\n`;
}

async function write(
  cluster: WritableCluster,
  revisions: readonly StoredRevision[],
  result: ReleaseRepair,
  backup: string,
): Promise<void> {
  try {
    createPrivateFile(resolve(backup), backupText(revisions));
  } catch (error) {
    throw new UsageError(`nothing was changed, as the backup ${backup} cannot be written: ${causeOf(error)}`);
  }
  result.backup = backup;
  for (const { path, kind, holder, release, revision } of revisions) {
    try {
      // `holder` carries the resourceVersion that was read, so the server refuses this if Helm has written since.
      await cluster.put(path, {
        ...holder,
        data: { ...fieldsAt(holder, 'data'), release: encodeRelease(release, kind) },
      });
      result.written.push(revision);
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      const cause = error.status === 409 ? 'it changed after it was read; run this again' : error.message;
      result.failure = `revision ${revision} was not written: ${cause}`;
      return;
    }
  }
}

async function repair(
  cluster: WritableCluster,
  { name, namespaces, apply, allRevisions, backup }: RepairOptions,
): Promise<ReleaseRepair> {
  const namespace = namespaces?.[0] ?? cluster.namespace;
  const { version, release } = await serverVersion(cluster);
  const history = await findRevisions(cluster, namespace, name);
  const { base, last } = revisionsInUse(history);
  const chosen = history
    .filter((one) => allRevisions || one === base || one === last)
    .sort((a, b) => a.revision - b.revision);
  const gone = await goneApis(cluster, chosen);
  const pending = last?.status.startsWith('pending') ? last.status : undefined;
  const result: ReleaseRepair = {
    schema: 1,
    cluster: cluster.name,
    version,
    namespace,
    name,
    changes: [],
    written: [],
    pending,
  };
  for (const one of chosen) {
    result.changes.push(
      ...(await mendRevision(one.release, release, ({ apiVersion, kind }) => gone.has(`${apiVersion} ${kind}`))),
    );
  }
  const changed = chosen.filter(({ revision }) => result.changes.some((change) => change.revision === revision));
  if (result.changes.some(({ action }) => action === 'stuck'))
    result.failure = 'an object cannot be converted, so nothing is written';
  else if (apply && changed.length > 0) {
    const stamp = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
    await write(cluster, changed, result, backup ?? `${namespace}.${name}.${stamp}.backup.yaml`);
  }
  return result;
}

/** Mends a Helm release that holds APIs which its cluster no longer serves. Nothing else here writes to a cluster. */
export async function repairRelease(options: RepairOptions): Promise<ReleaseRepair> {
  if (!/^[a-z0-9][a-z0-9.-]*$/.test(options.name))
    throw new UsageError(`${code(options.name)} is not the name of a Helm release`);
  const [cluster, other] = connect(options, resolve('.'));
  if (!cluster || other || (options.namespaces?.length ?? 0) > 1)
    throw new UsageError('give one context and one namespace');
  try {
    return await repair(cluster, options);
  } catch (error) {
    throw error instanceof RequestError
      ? new UsageError(`cannot read the release from ${cluster.name}: ${error.message}`)
      : error;
  }
}
