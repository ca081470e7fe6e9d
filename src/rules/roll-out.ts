import type { Deferred, Hit, Peers, Rule } from '../model/change.ts';
import { groupBy, memoize } from '../model/collections.ts';
import { select } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { listAt, stringAt, valueAt } from '../model/value.ts';
import { code, count } from '../model/words.ts';

/** A budget that, by its status, lets no pod be evicted. */
export const blockedBudget: Rule = ({ value }) => {
  const [allowed, expected] = ['disruptionsAllowed', 'expectedPods'].map((field) => valueAt(value, 'status', field));
  if (allowed !== 0 || typeof expected !== 'number' || expected === 0) return [];
  const what = `a budget that allows no eviction of its ${count(expected, 'pod')}`;
  return [{ path: ['status', 'disruptionsAllowed'], part: 'value', what }];
};

/** Asking for a value parses its document again, so only a slice's is asked for. */
function serviceOf(subject: Subject): string {
  const { namespace, kind, name } = subject.object;
  return `${namespace}/${kind === 'EndpointSlice' ? stringAt(subject.value, 'metadata', 'labels', 'kubernetes.io/service-name') : name}`;
}

const index = memoize((peers: Peers) => ({
  endpoints: groupBy([...peers('discovery.k8s.io/EndpointSlice'), ...peers('Endpoints')], serviceOf),
  services: groupBy(peers('Service'), serviceOf),
}));

function hasReady({ value }: Subject): boolean {
  const isReady = (endpoint: unknown): boolean => valueAt(endpoint, 'conditions', 'ready') !== false;
  return listAt(value, 'endpoints').some(isReady) || select(value, 'subsets.*.addresses.*').length > 0;
}

const findDeadWebhooks: Deferred = ({ value, object }, peers) => {
  const { endpoints, services } = index(peers);
  return select(value, 'webhooks.*').flatMap(({ path, value: webhook }): Hit[] => {
    const policy = valueAt(webhook, 'failurePolicy') ?? (object.apiVersion.endsWith('/v1') ? 'Fail' : 'Ignore');
    const service = valueAt(webhook, 'clientConfig', 'service');
    const name = `${stringAt(service, 'namespace')}/${stringAt(service, 'name')}`;
    // A dump may leave the endpoints out. A cluster has at least its own, if they could be listed.
    const own = endpoints.get(name) ?? (object.cluster !== undefined && endpoints.size > 0 ? [] : undefined);
    if (policy !== 'Fail' || !service || !own || own.some(hasReady)) return [];
    if (services.get(name)?.some((one) => valueAt(one.value, 'spec', 'type') === 'ExternalName')) return [];
    const what = `webhook ${code(valueAt(webhook, 'name'))}, which fails closed while ${code(name)} has no ready endpoint,`;
    return [{ path: [...path, 'clientConfig', 'service'], what }];
  });
};

export const deadWebhook: Rule = () => findDeadWebhooks;
