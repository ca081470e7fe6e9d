import type { Fixer } from '../model/change.ts';
import type { StaleTarget } from '../model/evidence.ts';
import { listAt, stringAt, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

export const updateReference: Fixer<unknown> = ({ value }, { path, suggestion }, _, { catalog }) => {
  const api = catalog.api(String(suggestion), stringAt(value, ...path.slice(0, -1), 'kind') ?? '');
  if (!api) return undefined;
  const edits = [{ op: 'set' as const, path, value: api.apiVersion }];
  return { title: `refer to ${api.apiVersion}`, applicability: 'safe', edits, since: api.servedByDefault[0] };
};

export const retargetPatch: Fixer<undefined, StaleTarget> = ({ value: { meant, corrections } }) => ({
  title: `aim it at ${meant.apiVersion}`,
  applicability: 'unsafe',
  edits: corrections.map(([field, value]) => ({ op: 'set', path: [field], value })),
  caveat: 'the patch, which does nothing today, is still wanted',
});

/** Adds a rule for the new group or version. The old one stays, for as long as anything may use it. */
export const addRule: Fixer<unknown> = (_, { path, suggestion }) => {
  if (!suggestion) return undefined;
  const isGrant = valueAt(suggestion, 'apiVersions') === undefined;
  const name = [...listAt(suggestion, 'apiGroups'), ...listAt(suggestion, 'apiVersions')].filter(Boolean).join('/');
  return {
    title: `add a rule for ${name}`,
    applicability: 'unsafe',
    edits: [{ op: 'insert', path: [...path.slice(0, -2), Number(path.at(-2)) + 1], value: suggestion }],
    caveat: isGrant
      ? `the role's holders should have the same access in ${code(name)}`
      : `the webhook or policy understands ${code(name)}`,
  };
};
