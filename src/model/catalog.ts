import { memoize } from './collections.ts';
import type { Release } from './release.ts';

/** `optional` is served only when the API server is started with a switch. */
export type Availability = 'default' | 'optional' | 'absent';

/** One kind in one API version. */
export interface Api {
  apiVersion: string;
  group: string;
  kind: string;
  resource: string;
  servedByDefault: readonly Release[];
  servedOnRequest: readonly Release[];
  deprecated?: Release;
  /** May lie after the newest known release. */
  removal?: Release;
  /** The group in which the kind lives on: `apps` for an `extensions` Deployment. */
  family: string;
  /** The name of its schema, for `Catalog.fields`. */
  type?: string;
}

/** A field's type in each release that has it: `string`, `[]T`, `{}T`, `any` or the name of a schema. */
export type FieldTypes = ReadonlyMap<Release, string>;

/** What each Kubernetes release serves. */
export interface Catalog {
  readonly releases: readonly Release[];
  readonly apis: readonly Api[];
  api(apiVersion: string, kind: string): Api | undefined;
  ofKind(kind: string): readonly Api[];
  ofResource(group: string, resource: string): readonly Api[];
  hasGroup(group: string): boolean;
  fields(type: string): ReadonlyMap<string, FieldTypes> | undefined;
  /** Where the facts about one release come from. */
  source(release: Release): string;
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.lastIndexOf('/')));
}

/** A CRD is named `PLURAL.GROUP`. */
export function groupOfCrd({ name }: { name: string }): string {
  return name.replace(/^[^.]*\./, '');
}

export function versionOf(apiVersion: string): string {
  return apiVersion.slice(apiVersion.lastIndexOf('/') + 1);
}

export function apiVersionOf(group: unknown, version: unknown): string {
  return [group, version].filter(Boolean).join('/');
}

export function availability(api: Api, release: Release): Availability {
  if (api.servedByDefault.includes(release)) return 'default';
  return api.servedOnRequest.includes(release) ? 'optional' : 'absent';
}

function majorOf(api: Api): number {
  return Number.parseInt(versionOf(api.apiVersion).slice(1), 10);
}

/** Higher is newer: a move out of `extensions`, then v2 > v2beta2 > v2beta1 > v2alpha1 > v1. */
export const maturity: (api: Api) => number = memoize((api: Api) => {
  const [, stage, number = '0'] = /(alpha|beta)(\d+)$/.exec(api.apiVersion) ?? [];
  const stageRank = ['alpha', 'beta', undefined].indexOf(stage);
  return (api.group === api.family ? 1e6 : 0) + majorOf(api) * 1e4 + stageRank * 100 + Number(number);
});

/** The other versions of the same kind, newest first. */
export function siblings(catalog: Catalog, api: Api): Api[] {
  return catalog
    .ofKind(api.kind)
    .filter((other) => other !== api && other.family === api.family)
    .sort((a, b) => maturity(b) - maturity(a));
}

/** The version to write instead of `api` on `release`, if there is a better one. */
export function replacement(catalog: Catalog, api: Api, release: Release): Api | undefined {
  const best = siblings(catalog, api).find((other) => availability(other, release) === 'default');
  return best && (availability(api, release) !== 'default' || maturity(best) > maturity(api)) ? best : undefined;
}
