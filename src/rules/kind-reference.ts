import { availability, replacement } from '../model/catalog.ts';
import type { Hit, Rule } from '../model/change.ts';
import { historyOf } from '../model/history.ts';
import { isBefore } from '../model/release.ts';
import { select } from '../model/select.ts';
import { stringAt, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

export interface KindReferenceParams {
  /** Of mappings with `apiVersion` and `kind`. */
  paths: string[];
  /** Whether the consumer looks the kind up by its group alone, or by its version too. */
  resolves: 'group' | 'version';
  /** What happens when the lookup fails. */
  says: string;
}

/** A reference to an object of a built-in kind, resolved as its consumer resolves it. */
export const kindReference: Rule<KindReferenceParams> = ({ value }, { paths, resolves, says }, { catalog, target }) =>
  select(value, ...paths).flatMap(({ path, value: reference }): Hit[] => {
    const api = catalog.api(stringAt(reference, 'apiVersion') ?? '', stringAt(reference, 'kind') ?? '');
    const last = api?.servedByDefault.at(-1);
    if (!api || !last || !isBefore(last, target)) return [];
    const equivalents = resolves === 'group' ? catalog.ofKind(api.kind).filter(({ group }) => group === api.group) : [];
    const history = historyOf(catalog.releases, (release) => {
      if (!isBefore(last, release)) return { status: 'ok' };
      return equivalents.some((other) => availability(other, release) === 'default')
        ? {
            status: 'deprecated',
            says: 'still resolves, by its group, but names a version that is gone',
            atMost: 'info',
          }
        : { status: 'ineffective', says };
    });
    const successor = replacement(catalog, api, target)?.apiVersion;
    return [
      {
        path: [...path, 'apiVersion'],
        part: 'value',
        what: `the reference to ${code(api.apiVersion)} ${api.kind}`,
        history,
        advice: successor && `Refer to ${code(successor)}.`,
        suggestion: successor,
      },
    ];
  });

/** An autoscaler's target with no API group. Only a ReplicationController has none. */
export const scaleTargetGroup: Rule = ({ value, partial }) => {
  const path = ['spec', 'scaleTargetRef'];
  const [apiVersion, kind] = [stringAt(value, ...path, 'apiVersion'), stringAt(value, ...path, 'kind')];
  const isUnknown = apiVersion ? /\W/.test(apiVersion) : partial;
  if (!valueAt(value, ...path) || isUnknown || !kind || kind === 'ReplicationController') return [];
  return [
    { path: apiVersion ? [...path, 'apiVersion'] : path, what: `a target of kind ${code(kind)} with no API group` },
  ];
};
