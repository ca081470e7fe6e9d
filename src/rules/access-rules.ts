import { strandedGrants, strandedHistory, strandedMatches } from '../kubernetes/grants.ts';
import { versionOf } from '../model/catalog.ts';
import type { Hit, Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { fieldsAt, listAt, stringAt } from '../model/value.ts';
import { code, enumerate, pattern } from '../model/words.ts';

/** An RBAC rule that grants a resource only in a group that no longer serves it. */
export const rbacRule: Rule = ({ value, partial }, _, context) => {
  const rules = partial ? [] : listAt(value, 'rules');
  return rules.flatMap((rule, index) =>
    strandedGrants(rule, rules, context.catalog, context.target).flatMap((stranded): Hit[] => {
      const { resources, old, successor } = stranded;
      // Admission asked for `use` in either group for as long as there were policies.
      if (successor?.kind === 'PodSecurityPolicy') return [];
      const base = {
        path: ['rules', index, 'apiGroups'],
        what: `a rule for ${enumerate(resources.map(code))} in ${code(old.group)}`,
        history: strandedHistory(stranded, context.catalog, 'grants nothing'),
      };
      if (!successor)
        return [
          { ...base, atMost: 'info', advice: 'No API has this resource any more. The rule is harmless, and can go.' },
        ];
      const advice = `Grant the same in ${code(successor.group)}, and make sure that the holder calls that group.`;
      return [
        {
          ...base,
          atMost: 'warning',
          advice,
          suggestion: { ...fieldsAt(rule), apiGroups: [successor.group], resources },
        },
      ];
    }),
  );
};

/** A webhook or policy rule that names a resource only in versions that are no longer served. */
export const admissionRule: Rule<{ paths: string[] }> = ({ value, partial }, { paths }, context) =>
  select(value, ...paths).flatMap(({ path, value: list }) => {
    const rules = listAt(list);
    return rules.flatMap((rule, index) =>
      strandedMatches(rule, rules, context.catalog, context.target).map((stranded): Hit => {
        const { resources, old, successor = old } = stranded;
        return {
          path: [...path, index, old.group === successor.group ? 'apiVersions' : 'apiGroups'],
          what: `a rule for ${enumerate(resources.map(code), 4)} in ${code(old.apiVersion)}`,
          history: strandedHistory(stranded, context.catalog, 'matches no request'),
          advice: `Match ${code(successor.apiVersion)} too, once the webhook or policy understands that version.`,
          atMost: partial ? 'warning' : undefined,
          suggestion: {
            ...fieldsAt(rule),
            apiGroups: [successor.group],
            apiVersions: [versionOf(successor.apiVersion)],
            resources,
          },
        };
      }),
    );
  });

/** A binding to a ClusterRole that new clusters no longer have, unless the input defines it. */
export const bootstrapRole: Rule<{ names: string[] }> = ({ value }, { names }) => {
  const name = stringAt(value, 'roleRef', 'name') ?? '';
  if (!names.includes(name) || stringAt(value, 'roleRef', 'kind') !== 'ClusterRole') return [];
  return (_, peers) =>
    peers('rbac.authorization.k8s.io/ClusterRole').some(({ object }) => object.name === name)
      ? []
      : [{ path: ['roleRef', 'name'], part: 'value', what: `ClusterRole ${code(name)}` }];
};

export interface MissingGrantParams {
  /** A regular expression for the role's name. */
  named?: string;
  /** The role can do this, as `verb resource`, ... */
  has: string;
  /** ... but not this. */
  lacks: string;
  group?: string;
}

export const missingGrant: Rule<MissingGrantParams> = (
  { value, object, partial },
  { named = '', has, lacks, group },
) => {
  const allows = (grant: string, isLiteral: boolean): boolean => {
    const [verb, resource] = grant.split(' ');
    const lists = (rule: unknown, key: string, item: string | undefined): boolean =>
      item === undefined ||
      listAt(rule, key).some((one) => one === item || (one === '*' && !(isLiteral && key !== 'verbs')));
    return listAt(value, 'rules').some(
      (rule) => lists(rule, 'verbs', verb) && lists(rule, 'resources', resource) && lists(rule, 'apiGroups', group),
    );
  };
  if (partial || !pattern(named).test(object.name) || !allows(has, true) || allows(lacks, false)) return [];
  return [
    { path: ['rules'], what: `a role that may not ${lacks.replace(/ (.*)/, (_, resource) => ` ${code(resource)}`)}` },
  ];
};
