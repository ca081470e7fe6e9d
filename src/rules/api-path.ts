import { availability, replacement } from '../model/catalog.ts';
import type { Rule } from '../model/change.ts';
import { historyOf } from '../model/history.ts';
import { isBefore } from '../model/release.ts';
import type { Term } from '../model/term.ts';
import { code } from '../model/words.ts';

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
      history: historyOf(catalog.releases, (release) =>
        isBefore(last, release) ? { status: 'absent', says: 'is not served' } : { status: 'ok' },
      ),
      ...(successor && { advice: `Ask for ${code(successor.apiVersion)}.` }),
    },
  ];
};
