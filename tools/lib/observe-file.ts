import type { GeneratedApis } from '../../src/knowledge/generated.ts';
import type { Availability } from '../../src/model/catalog.ts';
import { compareReleases, expandRanges, isBefore, type Release } from '../../src/model/release.ts';
import { type LifecycleTable, lifecycleAt } from './lifecycle.ts';
import { extractSchemas, type OpenApi } from './open-api.ts';
import type { Observation } from './store.ts';

/** These have lists, as resources do, but only describe discovery. */
const DISCOVERY = / APIGroup(?:Discovery)?$/;

function plural(kind: string): string {
  const name = kind.toLowerCase();
  return name.endsWith('s') ? `${name}es` : `${name.replace(/y$/, 'ie')}s`;
}

/**
 * A schema is no proof that a kind is served: Go types outlive their endpoints. So a kind that the table does not list
 * is taken to be served only if it is new, or if a neighbouring release serves it.
 */
function infer(key: string, release: Release, known: GeneratedApis, isRemoved: boolean): Availability {
  const releases = Object.keys(known.releases).sort(compareReleases);
  const api = known.apis[key];
  const byDefault = expandRanges(api?.default ?? '', releases);
  const served = [...byDefault, ...expandRanges(api?.optional ?? '', releases)];
  const previous = releases.findLast((other) => isBefore(other, release)) ?? '';
  const next = releases.find((other) => isBefore(release, other)) ?? '';
  if (isRemoved) return served.includes(next) && served.includes(previous) ? 'optional' : 'absent';
  const isNew = !served.some((other) => isBefore(other, release));
  if (!isNew && !served.includes(previous)) return 'absent';
  // Alpha APIs are off by default, and so are beta APIs that are new since 1.24.
  return byDefault.includes(previous) || !/alpha|beta/.test(key) ? 'default' : 'optional';
}

/** Works out a release that has no binary from its OpenAPI document. */
export function observeFile(
  release: Release,
  document: OpenApi,
  source: string,
  table: LifecycleTable,
  known: GeneratedApis,
): Observation {
  const schemas = extractSchemas(document);
  const fromTable = lifecycleAt(table, release);
  const apis: Observation['apis'] = new Map([...fromTable].filter(([, api]) => api.availability !== 'absent'));
  for (const key of schemas.kinds.keys()) {
    if (apis.has(key) || DISCOVERY.test(key) || !(known.apis[key] || schemas.kinds.has(`${key}List`))) continue;
    const removal = known.apis[key]?.removal;
    const isRemoved = fromTable.has(key) || (removal !== undefined && !isBefore(release, removal));
    const availability = infer(key, release, known, isRemoved);
    if (availability !== 'absent') apis.set(key, { resource: plural(key.split(' ')[1] ?? ''), availability });
  }
  return { release, provenance: { measured: false, source }, apis, schemas };
}
