import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GeneratedApi, GeneratedApis, GeneratedTypes, Provenance } from '../../src/knowledge/generated.ts';
import type { Availability } from '../../src/model/catalog.ts';
import { compactRanges, compareReleases, expandRanges, type Release } from '../../src/model/release.ts';
import { compareText } from '../../src/model/words.ts';
import { reachable, type Schemas } from './open-api.ts';

export type ObservedApi = Omit<GeneratedApi, 'default' | 'optional' | 'type'> & { availability: Availability };

/** All that is known of one release. */
export interface Observation {
  release: Release;
  provenance: Provenance;
  apis: Map<string, ObservedApi>;
  schemas: Schemas;
}

export interface Store {
  apis: GeneratedApis;
  types: GeneratedTypes;
}

export function readStore(folder: string): Store {
  const read = <Data>(name: string, empty: Data): Data =>
    existsSync(join(folder, name)) ? JSON.parse(readFileSync(join(folder, name), 'utf8')) : empty;
  return {
    apis: read<GeneratedApis>('apis.json', { format: 1, releases: {}, apis: {} }),
    types: read('types.json', {}),
  };
}

/** JSON with sorted keys and one line for each value at `depth`, so that a new release is a readable diff. */
export function print(value: unknown, depth: number, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  const printed = entries
    .sort(([a], [b]) => compareText(a, b))
    .map(([key, child]) => `${JSON.stringify(key)}: ${print(child, depth - 1, `${indent} `)}`);
  return depth <= 0
    ? `{${printed.join(', ')}}`
    : `{\n${printed.map((line) => `${indent} ${line}`).join(',\n')}\n${indent}}`;
}

export function writeStore(folder: string, { apis, types }: Store): void {
  writeFileSync(join(folder, 'apis.json'), `${print(apis, 2)}\n`);
  writeFileSync(join(folder, 'types.json'), `${print(types, 2)}\n`);
}

/** Replaces what the store says of one release, and leaves the others. */
export function record(store: Store, { release, provenance, apis, schemas }: Observation): Store {
  const before = Object.keys(store.apis.releases).sort(compareReleases);
  const releases = { ...store.apis.releases, [release]: provenance };
  const after = Object.keys(releases).sort(compareReleases);
  const update = (ranges: string | undefined, holds: boolean): string | undefined => {
    const members = new Set(expandRanges(ranges ?? '', before).filter((other) => other !== release));
    return compactRanges(holds ? members.add(release) : members, after) || undefined;
  };

  const updatedApis: GeneratedApis['apis'] = {};
  for (const key of new Set([...Object.keys(store.apis.apis), ...apis.keys()])) {
    const old = store.apis.apis[key];
    const { availability, resource, ...lifecycle } = apis.get(key) ?? {};
    const isWeaker = old?.lifecycle?.measured && !apis.get(key)?.lifecycle?.measured;
    const api: GeneratedApi = {
      ...old,
      ...(!isWeaker && lifecycle),
      resource: (provenance.measured ? resource : undefined) ?? old?.resource ?? resource ?? '',
      default: update(old?.default, availability === 'default'),
      optional: update(old?.optional, availability === 'optional'),
      type: old?.type ?? schemas.kinds.get(key),
    };
    if (api.default || api.optional) updatedApis[key] = api;
  }

  const seen = reachable(
    schemas,
    [...apis.keys()].flatMap((key) => schemas.kinds.get(key) ?? []),
  );
  const types: GeneratedTypes = {};
  const note = (name: string, field: string, type: string): void => {
    const ranges = update(store.types[name]?.[field]?.[type], seen.get(name)?.get(field) === type);
    if (!ranges) return;
    types[name] ??= {};
    types[name][field] = { ...types[name][field], [type]: ranges };
  };
  for (const [name, fields] of Object.entries(store.types)) {
    for (const [field, ranges] of Object.entries(fields))
      for (const type of Object.keys(ranges)) note(name, field, type);
  }
  for (const [name, fields] of seen) for (const [field, type] of fields) note(name, field, type);
  return { apis: { format: 1, releases, apis: updatedApis }, types };
}
