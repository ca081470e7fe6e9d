import { readFileSync } from 'node:fs';
import { groupOf } from '../../src/model/catalog.ts';
import { isBefore, type Release } from '../../src/model/release.ts';
import type { ObservedApi } from './store.ts';

interface Row {
  apiVersion: string;
  kind: string;
  resource: string;
  introduced: Release | null;
  deprecated: Release | null;
  removed: Release | null;
  replacement: string | null;
}

/** What an OpenAPI file cannot tell: which APIs are on by default, and when they are deprecated and removed. */
export interface LifecycleTable {
  servedByDefault: Row[];
  betaOffByDefault: Row[];
}

const SOURCE = { measured: false, source: 'lifecycle marks in kubernetes/api, and the Kubernetes deprecation guide' };

export function readLifecycleTable(path: string | undefined): LifecycleTable {
  return path ? JSON.parse(readFileSync(path, 'utf8')) : { servedByDefault: [], betaOffByDefault: [] };
}

/** The group that a kind moves to. Only `extensions` was ever split up. */
export function familyOf(apiVersion: string, successor: string | null | undefined): Pick<ObservedApi, 'family'> {
  return groupOf(apiVersion) === 'extensions' && successor ? { family: groupOf(successor) } : {};
}

/** The table's view of one release, by `APIVERSION Kind`. */
export function lifecycleAt(table: LifecycleTable, release: Release): Map<string, ObservedApi> {
  const apis = new Map<string, ObservedApi>();
  for (const row of [...table.servedByDefault, ...table.betaOffByDefault]) {
    const isServed =
      !(row.introduced && isBefore(release, row.introduced)) && !(row.removed && !isBefore(release, row.removed));
    const served = table.servedByDefault.includes(row) ? 'default' : 'optional';
    apis.set(`${row.apiVersion} ${row.kind}`, {
      resource: row.resource,
      availability: isServed ? served : 'absent',
      ...(row.deprecated && { deprecated: row.deprecated, lifecycle: SOURCE }),
      ...(row.removed && { removal: row.removed }),
      ...familyOf(row.apiVersion, row.replacement),
    });
  }
  return apis;
}
