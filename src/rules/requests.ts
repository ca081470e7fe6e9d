import { type Api, availability, groupOf, replacement, versionOf } from '../model/catalog.ts';
import type { Hit, Rule } from '../model/change.ts';
import { endingAfter } from '../model/history.ts';
import { isBefore, type Release } from '../model/release.ts';
import type { Term } from '../model/term.ts';
import { code } from '../model/words.ts';

const NOT_SERVED = { status: 'absent', says: 'is not served' } as const;
const API_PATH = /^\/apis\/([\w.-]+\/v\w+)(?:\/watch)?(?:\/namespaces\/[^/]+)?(?=[/?]|$)(?:\/([a-z]+)(?=[/?]|$))?/d;

/** A request by its path, such as `/apis/batch/v1beta1/cronjobs`. */
export const apiPath: Rule<undefined, Term> = ({ value: { outline = '', inValue, at } }, _, { catalog, target }) => {
  const match = API_PATH.exec(outline);
  const [, apiVersion, resource] = match ?? [];
  const apis = catalog.apis.filter(
    (api) => api.apiVersion === apiVersion && (resource ?? api.resource) === api.resource,
  );
  const last = catalog.releases.findLast((release) => apis.some((api) => availability(api, release) !== 'absent'));
  const [[api], span] = [apis, match?.indices?.[1]];
  if (!api || !span || !last || !isBefore(last, target)) return [];
  const successor = resource && replacement(catalog, api, target);
  return [
    {
      ...(inValue?.(...span) ?? at),
      what: `${code(apiVersion)} ${resource ?? ''}`.trim(),
      history: endingAfter(last, catalog.releases, NOT_SERVED),
      ...(successor && { advice: `Ask for ${code(successor.apiVersion)}.` }),
    },
  ];
};

const SHORT_NAMES: Readonly<Record<string, string>> = {
  psp: 'podsecuritypolicies',
  ing: 'ingresses',
  deploy: 'deployments',
  ds: 'daemonsets',
  hpa: 'horizontalpodautoscalers',
  pdb: 'poddisruptionbudgets',
  cj: 'cronjobs',
};

/** A resource that kubectl is asked for by a name such as `psp`, `ingresses.extensions` or `cronjobs.v1beta1.batch`. */
export const kubectlResource: Rule<undefined, Term> = (
  { value: { value = '', call, inValue, at } },
  _,
  { catalog, target },
) => {
  if (
    !/^kubectl (?:get|describe|delete|edit|patch|label|annotate|scale|wait|explain|rollout \w+)$/.test(
      call?.command ?? '',
    )
  )
    return [];
  return [...value.replace(/\/.*/, '').matchAll(/[^,]+/g)].flatMap(({ 0: written, index }): Hit[] => {
    const [, name = '', version, group] = /^([a-z]+)(?:(?:\.(v\d\w*))?\.([\w.]+))?$/.exec(written.toLowerCase()) ?? [];
    const isNamed = (api: Api): boolean =>
      [api.resource, api.kind.toLowerCase()].includes(SHORT_NAMES[name] ?? name) &&
      (version ?? versionOf(api.apiVersion)) === versionOf(api.apiVersion) &&
      (group ?? api.group) === groupOf(api.apiVersion);
    const apis = catalog.apis.filter(isNamed);
    const isServed = (release: Release): boolean => apis.some((api) => availability(api, release) === 'default');
    const last = catalog.releases.findLast(isServed);
    const [api] = apis;
    if (!api || !last || !isBefore(last, target)) return [];
    const successor = replacement(catalog, api, target);
    return [
      {
        ...(inValue?.(index, index + written.length) ?? at),
        what: `resource ${code(written)}`,
        history: endingAfter(last, catalog.releases, NOT_SERVED),
        ...(successor && {
          advice: `Ask for ${code([successor.resource, successor.group].filter(Boolean).join('.'))}.`,
        }),
      },
    ];
  });
};
