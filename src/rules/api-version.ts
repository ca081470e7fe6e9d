import { type Api, availability, replacement, siblings } from '../model/catalog.ts';
import type { Hit, Rule, RuleContext } from '../model/change.ts';
import type { Use } from '../model/evidence.ts';
import { isBefore, type Release } from '../model/release.ts';
import type { Subject } from '../model/subject.ts';
import { listAt } from '../model/value.ts';
import { closest, code } from '../model/words.ts';
import { judgeUse } from './api-use.ts';

function servedIn(api: Api): Release[] {
  return [...api.servedByDefault, ...api.servedOnRequest];
}

function standing(api: Api, { catalog, target }: RuleContext): string {
  const firstWithout = (served: readonly Release[]): Release | undefined =>
    catalog.releases[catalog.releases.findLastIndex((release) => served.includes(release)) + 1];
  const [firstByDefault] = api.servedByDefault;
  const isComing = firstByDefault !== undefined && isBefore(target, firstByDefault);
  switch (availability(api, target)) {
    case 'default':
      return `is deprecated as of ${api.deprecated}${api.removal ? `, and not served as of ${api.removal}` : ''}`;
    case 'optional':
      if (firstByDefault && !isComing) return `is not served as of ${firstWithout(api.servedByDefault)}`;
      return `is ${api.apiVersion.includes('alpha') ? 'alpha, and ' : ''}off by default in ${target}`;
    default:
      if (isComing) return `is not served before ${firstByDefault}`;
      if (servedIn(api).every((release) => isBefore(target, release))) return `does not exist yet in ${target}`;
      return `is not served as of ${firstWithout(firstByDefault ? api.servedByDefault : api.servedOnRequest)}`;
  }
}

function advise(api: Api, { catalog, target }: RuleContext): string | undefined {
  const better = replacement(catalog, api, target);
  if (better) return `Use ${code(better.apiVersion)}.`;
  const switchable = [api, ...siblings(catalog, api)].find((one) => availability(one, target) === 'optional');
  if (!switchable || api.servedByDefault.some((release) => isBefore(release, target))) return undefined;
  const use = switchable === api ? 'Use it only' : `Use ${code(switchable.apiVersion)}, and only`;
  return `${use} on a cluster started with ${code(`--runtime-config=${switchable.apiVersion}=true`)} and the feature's gate.`;
}

/** Policies that a managed cluster installs, and removes again. */
const PROVIDER_POLICY = /^(?:eks\.privileged$|gce\.)/;

/** A server shows an object in any version that it is asked for, so the version matters only if the whole kind goes. */
function storedObject(
  { object, value }: Subject<unknown>,
  api: Api,
  hit: Hit,
  { catalog, target }: RuleContext,
): Hit[] {
  if (replacement(catalog, api, target)) {
    // With no record of its writers, a saved object may be a file that someone applies.
    const isApplied = object.cluster === undefined && listAt(value, 'metadata', 'managedFields').length === 0;
    return isApplied ? [{ ...hit, atMost: 'warning' }] : [];
  }
  if (availability(api, target) === 'default') return [hit];
  if (PROVIDER_POLICY.test(object.name))
    return [{ ...hit, atMost: 'info', advice: 'The provider removes its own policy.' }];
  return [{ ...hit, bites: 'run', ...(availability(api, target) === 'optional' && { atMost: 'warning' }) }];
}

/** An object in, or a use of, an API version that the target does not serve by default, or deprecates. */
export const apiVersion: Rule<undefined, Use> = (subject, _, context) => {
  const { apiVersion, kind } = subject.derived ? subject.value : subject.object;
  const api = context.catalog.api(apiVersion, kind);
  if (!api) return [];
  const [what, verdict] = [`${code(apiVersion)} ${kind}`, standing(api, context)];
  if (subject.derived) return judgeUse(subject.value, { api, what, verdict, context });
  const sources = [context.catalog.source(context.target)];
  const hit: Hit = {
    path: ['apiVersion'],
    part: 'value',
    what,
    message: `${what} ${verdict}`,
    advice: advise(api, context),
    sources,
  };
  return subject.live ? storedObject(subject, api, hit, context) : [hit];
};

/** A kind that no release has in this version of a built-in group. */
export const unknownApi: Rule = ({ object: { apiVersion, kind }, live }, _, { catalog, target }) => {
  if (live || catalog.api(apiVersion, kind)) return [];
  const served = catalog.apis.filter((api) => availability(api, target) === 'default');
  const meant =
    catalog.ofKind(kind).length > 0
      ? kind
      : closest(
          kind,
          served.map((api) => api.kind),
        );
  const best = served.filter((api) => api.kind === meant).find((api) => !replacement(catalog, api, target));
  const [oldest, newest] = [catalog.releases[0], catalog.releases.at(-1)];
  const what = `${code(apiVersion)} ${kind}`;
  return [
    {
      path: [meant === undefined || meant === kind ? 'apiVersion' : 'kind'],
      part: 'value',
      what,
      message: `${what} is not served by any release from ${oldest} to ${newest}`,
      advice: best && `Did you mean ${code(best.apiVersion)} ${best.kind}?`,
      sources: [catalog.source(target)],
    },
  ];
};

/** An object in, or a write through, a version of a product's own API. */
export const productVersion: Rule<{ kinds?: string[] } | undefined, Use> = (
  { derived, live, object, value },
  { kinds } = {},
) => {
  const { apiVersion, kind } = derived ? value : object;
  const what = `${code(apiVersion)} ${kind}`;
  if (kinds && !kinds.includes(kind)) return [];
  if (!derived) return live ? [] : [{ path: ['apiVersion'], part: 'value', what }];
  if (value.by !== 'writer') return [];
  const { writer } = value;
  return [
    { path: [], what: `${what}, in which ${code(writer.manager)} writes it,`, atMost: 'warning', evidence: { writer } },
  ];
};
