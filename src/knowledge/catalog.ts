import { type Api, type Catalog, type FieldTypes, groupOf } from '../model/catalog.ts';
import { groupBy } from '../model/collections.ts';
import { compareReleases, expandRanges, type Release } from '../model/release.ts';
import type { GeneratedApis, GeneratedTypes } from './generated.ts';

export function createCatalog(generated: GeneratedApis, types: GeneratedTypes): Catalog {
  const releases = Object.keys(generated.releases).sort(compareReleases);
  const apis = Object.entries(generated.apis).map(([key, api]): Api => {
    const [apiVersion = '', kind = ''] = key.split(' ');
    return {
      apiVersion,
      kind,
      group: groupOf(apiVersion),
      family: api.family ?? groupOf(apiVersion),
      resource: api.resource,
      servedByDefault: expandRanges(api.default ?? '', releases),
      servedOnRequest: expandRanges(api.optional ?? '', releases),
      deprecated: api.deprecated,
      removal: api.removal,
      type: api.type,
    };
  });
  const byKind = groupBy(apis, ({ kind }) => kind);
  const byResource = groupBy(apis, ({ group, resource }) => `${group}/${resource}`);
  const groups = new Set(apis.map(({ group }) => group));

  const expanded = new Map<string, Map<string, FieldTypes>>();
  // Most fields share a type and a range with many others.
  const shared = new Map<string, FieldTypes>();
  function expand(ranges: Record<string, string>): FieldTypes {
    const key = JSON.stringify(ranges);
    const pairs = (): [Release, string][] =>
      Object.entries(ranges).flatMap(([type, range]) =>
        expandRanges(range, releases).map((release): [Release, string] => [release, type]),
      );
    if (!shared.has(key)) shared.set(key, new Map(pairs().sort(([a], [b]) => compareReleases(a, b))));
    return shared.get(key) as FieldTypes;
  }

  return {
    releases,
    apis,
    api: (apiVersion, kind) => byKind.get(kind)?.find((api) => api.apiVersion === apiVersion),
    ofKind: (kind) => byKind.get(kind) ?? [],
    ofResource: (group, resource) => byResource.get(`${group}/${resource}`) ?? [],
    hasGroup: (group) => groups.has(group),
    fields(type) {
      if (!expanded.has(type) && Object.hasOwn(types, type)) {
        expanded.set(
          type,
          new Map(Object.entries(types[type] ?? {}).map(([field, ranges]) => [field, expand(ranges)])),
        );
      }
      return expanded.get(type);
    },
    source(release) {
      const { measured, source } = generated.releases[release] ?? {};
      return `${measured ? 'measured on' : 'read from'} ${source}`;
    },
  };
}
