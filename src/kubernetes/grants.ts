import { type Api, type Catalog, replacement, versionOf } from '../model/catalog.ts';
import type { Step } from '../model/change.ts';
import { groupsOf, memoize, remembered } from '../model/collections.ts';
import { endingAfter } from '../model/history.ts';
import type { Release } from '../model/release.ts';
import { listAt } from '../model/value.ts';

function lists(rule: unknown, field: string, name: string): boolean {
  const names = listAt(rule, field);
  return names.includes(name) || names.includes('*');
}

function resourcesOf(rule: unknown): string[] {
  return listAt(rule, 'resources').filter((name) => typeof name === 'string');
}

/** `deployments/scale` belongs to `deployments`. */
function baseOf(resource: string): string {
  return resource.split('/')[0] ?? '';
}

function namesResource(rule: unknown, resource: string): boolean {
  return resourcesOf(rule).some((name) => baseOf(name) === resource || name === '*' || name === '*/*');
}

/** Resources that a rule names only where they are no longer served. */
export interface Stranded {
  resources: string[];
  /** The last release that serves what the rule names. */
  last: Release;
  /** What the rule names today, and what it should name. */
  old: Api;
  successor: Api | undefined;
}

function strand(found: { resource: string; apis: Api[] }[], catalog: Catalog, target: Release): Stranded[] {
  const gone = found.flatMap(({ resource, apis }) => {
    const old = apis.findLast(({ servedByDefault }) => servedByDefault.length > 0);
    if (!old || apis.some(({ servedByDefault }) => servedByDefault.includes(target))) return [];
    return [{ resource, apis, old, successor: replacement(catalog, old, target) }];
  });
  return groupsOf(gone, ({ old, successor }) => `${old.servedByDefault.at(-1)} ${successor?.apiVersion}`).map(
    (group) => {
      const [{ apis, old, successor }] = group;
      const last = catalog.releases.findLast((release) => apis.some((api) => api.servedByDefault.includes(release)));
      return { resources: group.map(({ resource }) => resource), last: last ?? target, old, successor };
    },
  );
}

/** By release, the groups that no longer serve some resource. A rule for any other needs no look. */
const groupsThatLost = memoize((catalog: Catalog) =>
  remembered((release) => {
    const isLost = ({ group, resource, servedByDefault }: Api): boolean =>
      servedByDefault.length > 0 &&
      !catalog.ofResource(group, resource).some((api) => api.servedByDefault.includes(release));
    return new Set(catalog.apis.filter(isLost).map(({ group }) => group));
  }),
);

/** RBAC matches by group and resource. `rules` are all the rules of the role, as another may grant the new group. */
export function strandedGrants(
  rule: unknown,
  rules: readonly unknown[],
  catalog: Catalog,
  target: Release,
): Stranded[] {
  const isGranted = (group: string, resource: string): boolean =>
    rules.some((other) => lists(other, 'apiGroups', group) && namesResource(other, resource));
  const found = listAt(rule, 'apiGroups').flatMap((group) => {
    if (typeof group !== 'string' || !groupsThatLost(catalog)(target).has(group)) return [];
    const moved = resourcesOf(rule).includes('*')
      ? catalog.apis.filter((api) => api.group === group && api.family !== group)
      : [];
    // A wildcard that has followed some resources to their new groups was not meant for the others.
    const implied = moved.some((api) => isGranted(api.family, api.resource)) ? [] : moved.map((api) => api.resource);
    return [...resourcesOf(rule), ...implied].map((resource) => ({
      resource,
      apis: [...catalog.ofResource(group, baseOf(resource))],
    }));
  });
  return (found.length > 0 ? strand(found, catalog, target) : []).flatMap((stranded) => {
    const { successor } = stranded;
    const resources = stranded.resources.filter((name) => !successor || !isGranted(successor.group, baseOf(name)));
    return resources.length > 0 ? [{ ...stranded, resources }] : [];
  });
}

/** Admission matches by group, version and resource, and an old version matches only while it is served. */
export function strandedMatches(
  rule: unknown,
  rules: readonly unknown[],
  catalog: Catalog,
  target: Release,
): Stranded[] {
  const matches = (one: unknown, api: Api): boolean =>
    lists(one, 'apiGroups', api.group) &&
    lists(one, 'apiVersions', versionOf(api.apiVersion)) &&
    namesResource(one, api.resource);
  const named = catalog.apis.filter((api) => matches(rule, api));
  const isCovered = (api: Api): boolean =>
    catalog
      .ofKind(api.kind)
      .some((other) => other.servedByDefault.includes(target) && rules.some((one) => matches(one, other)));
  const hasLiveMatch = named.some((api) => api.servedByDefault.includes(target));
  const implied =
    resourcesOf(rule).some((name) => baseOf(name) === '*') && !hasLiveMatch ? named.map((api) => api.resource) : [];
  const found = [...new Set([...resourcesOf(rule), ...implied])]
    .map((resource) => ({ resource, apis: named.filter((api) => api.resource === baseOf(resource)) }))
    .filter(({ apis }) => !apis.some(isCovered));
  return strand(found, catalog, target).filter(({ successor }) => successor);
}

export function strandedHistory({ last }: Stranded, { releases }: Catalog, says: string): Step[] {
  return endingAfter(last, releases, { status: 'ineffective', says });
}
