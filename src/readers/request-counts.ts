import { apiVersionOf, type Catalog } from '../model/catalog.ts';
import { groupBy, unique } from '../model/collections.ts';
import type { Use } from '../model/evidence.ts';
import { useKey } from '../model/keys.ts';
import type { Caller } from '../model/report.ts';
import { select } from '../model/select.ts';
import { derive, type Subject } from '../model/subject.ts';
import { listAt, stringAt, valueAt } from '../model/value.ts';

/** The files in which `callers` looks for them. */
export const REQUEST_COUNTS: RegExp = /apirequestcount.*\.(?:ya?ml|json)$/i;

const requestsOf = (counted: unknown): number => Number(valueAt(counted, 'requestCount')) || 0;

/** The callers that one of OpenShift's APIRequestCounts lists. Its name is `resource.version.group`. */
export function countedCallers(owner: Subject, catalog: Catalog): Subject[] {
  const { value, object, document } = owner;
  const [resource = '', version, ...group] = object.name.split('.');
  const apiVersion = apiVersionOf(group.join('.'), version);
  const api = catalog.ofResource(group.join('.'), resource).find((one) => one.apiVersion === apiVersion);
  if (!api) return [];
  // The current hour is also one of the last 24.
  const hours = listAt(value, 'status', 'last24h').length > 0 ? 'last24h.*' : 'currentHour';
  const entries = select(value, `status.${hours}.byNode.*.byUser.*`);
  const common = { impersonated: [], apiVersion, resource, sourceIPs: [] };
  const listed = [
    ...groupBy(entries, (entry) => `${valueAt(entry.value, 'username')} ${valueAt(entry.value, 'userAgent')}`).values(),
  ].map((own) => {
    const first = own[0]?.value;
    const caller: Caller = {
      ...common,
      user: stringAt(first, 'username') ?? '',
      userAgent: stringAt(first, 'userAgent') ?? '',
      verbs: unique(
        own.flatMap((entry) => select(entry.value, 'byVerb.*.verb').map((verb) => String(verb.value))),
      ).sort(),
      requests: own.reduce((sum, entry) => sum + requestsOf(entry.value), 0),
    };
    return { caller, path: own[0]?.path ?? [] };
  });
  const uses = listed
    .filter(({ caller }) => caller.requests > 0)
    .map(({ caller, path }): [Use, Subject['path']] => [{ by: 'caller', apiVersion, kind: api.kind, caller }, path]);
  // Only the busiest users are listed, but the total counts all.
  const isShort = requestsOf(value.status) > listed.reduce((sum, { caller }) => sum + caller.requests, 0);
  if (isShort) uses.push([{ by: 'metric', apiVersion, kind: api.kind }, ['status', 'requestCount']]);
  return uses.map(([use, path]) =>
    derive({ keys: [useKey(use)], value: use, object, document, owner, path: [...owner.path, ...path] }),
  );
}
