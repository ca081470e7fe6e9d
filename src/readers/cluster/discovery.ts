import { type Catalog, groupOf, maturity } from '../../model/catalog.ts';
import { apiPath, type Cluster, getJson, RequestError } from '../../model/cluster.ts';
import { groupsOf } from '../../model/collections.ts';
import { isBefore, type Release } from '../../model/release.ts';
import { listAt, stringAt, valueAt } from '../../model/value.ts';

export interface Resource {
  apiVersion: string;
  kind: string;
  name: string;
  isNamespaced: boolean;
}

export interface Discovery {
  /** Those that can be listed, each group's in the server's order of preference. */
  resources: Resource[];
  failures: { apiVersion: string; error: RequestError }[];
}

export async function resourcesOf(cluster: Cluster, apiVersion: string): Promise<Resource[]> {
  return listAt(await getJson(cluster, apiPath(apiVersion)), 'resources').flatMap((one) => {
    const [name = '/', kind = ''] = [stringAt(one, 'name'), stringAt(one, 'kind')];
    const isListed = !name.includes('/') && listAt(one, 'verbs').includes('list');
    return isListed ? [{ apiVersion, kind, name, isNamespaced: valueAt(one, 'namespaced') === true }] : [];
  });
}

export async function discover(cluster: Cluster): Promise<Discovery> {
  const versions = listAt(await getJson(cluster, '/apis'), 'groups')
    .flatMap((group) => listAt(group, 'versions'))
    .flatMap((version) => stringAt(version, 'groupVersion') ?? []);
  const failures: Discovery['failures'] = [];
  const lists = await Promise.all(
    ['v1', ...versions].map((apiVersion) =>
      resourcesOf(cluster, apiVersion).catch((error) => {
        if (!(error instanceof RequestError)) throw error;
        failures.push({ apiVersion, error });
        return [];
      }),
    ),
  );
  return { resources: lists.flat(), failures };
}

/** One version of each built-in kind: the least likely to show up as a deprecated call in the cluster's own logs. */
export function chooseBuiltIn(resources: readonly Resource[], catalog: Catalog, release: Release): Resource[] {
  const known = resources.flatMap((resource) => {
    const api = catalog.api(resource.apiVersion, resource.kind);
    if (!api) return [];
    const isDeprecated = api.deprecated !== undefined && !isBefore(release, api.deprecated);
    const rank = maturity(api) + (isDeprecated ? 0 : 1e7) + (/v\d+$/.test(api.apiVersion) ? 1e8 : 0);
    return [{ resource, rank, family: `${api.family}/${api.kind}` }];
  });
  return groupsOf(known, ({ family }) => family).map(
    (versions) => versions.reduce((best, one) => (one.rank > best.rank ? one : best)).resource,
  );
}

/** One version of each custom kind. `deprecated` holds `APIVERSION Kind`, as the CRDs say. */
export function chooseCustom(
  resources: readonly Resource[],
  catalog: Catalog,
  deprecated: ReadonlySet<string>,
): Resource[] {
  const custom = resources.filter(({ apiVersion }) => !catalog.hasGroup(groupOf(apiVersion)));
  return groupsOf(custom, ({ apiVersion, name }) => `${groupOf(apiVersion)}/${name}`).flatMap(
    (versions) =>
      versions.find(({ apiVersion, kind }) => !deprecated.has(`${apiVersion} ${kind}`)) ?? versions.slice(0, 1),
  );
}
