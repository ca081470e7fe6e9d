import { stringAt } from '../../src/model/value.ts';
import type { ApiServer } from './api-server.ts';
import { familyOf, type LifecycleTable, lifecycleAt } from './lifecycle.ts';
import { extractSchemas, type OpenApi } from './open-api.ts';
import type { Observation } from './store.ts';

export interface Deprecation {
  deprecated: string;
  removal?: string;
  successor?: string;
}

export function readWarning(warning: string): Deprecation {
  const [, deprecated = '', removal, successor] =
    /deprecated in v([\d.]+)\+(?:, unavailable in v([\d.]+)\+)?(?:; use (\S+))?/.exec(warning) ?? [];
  return { deprecated, ...(removal && { removal }), ...(successor && { successor }) };
}

/** Asks two servers of one release: one as it starts by default, one with every API switched on. */
export async function observeServers(plain: ApiServer, full: ApiServer, table: LifecycleTable): Promise<Observation> {
  const [version, fullVersion] = await Promise.all(
    [plain, full].map(async (server) => stringAt(await server.get('/version'), 'gitVersion')),
  );
  const release = /^v(\d+\.\d+)/.exec(version ?? '')?.[1];
  if (!release || version !== fullVersion)
    throw new Error(`the servers must run one release, not ${version} and ${fullVersion}`);

  const fromTable = lifecycleAt(table, release);
  const apis: Observation['apis'] = new Map();
  for (const [server, availability] of [
    [full, 'optional'],
    [plain, 'default'],
  ] as const) {
    for (const served of await server.resources()) {
      const key = `${served.apiVersion} ${served.kind}`;
      const warning = await server.deprecationWarning(served);
      const { successor, ...marks } = warning ? readWarning(warning) : {};
      const lifecycle = { measured: true, source: `Warning header of kube-apiserver ${version}` };
      const measured = warning && { ...marks, lifecycle, ...familyOf(served.apiVersion, successor) };
      apis.set(key, { ...fromTable.get(key), ...measured, resource: served.resource, availability });
    }
  }
  const schemas = extractSchemas((await full.get('/openapi/v2')) as OpenApi);
  return { release, provenance: { measured: true, source: `kube-apiserver ${version}` }, apis, schemas };
}
