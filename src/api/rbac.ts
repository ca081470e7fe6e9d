import { groupBy, unique } from '../model/collections.ts';
import type { Fields } from '../model/value.ts';
import { compareText } from '../model/words.ts';
import { ACKNOWLEDGEMENTS, SYSTEM, settingsOf, wantedKinds } from '../readers/cluster/wanted.ts';
import { loadKnowledge } from './knowledge.ts';

export interface RoleOptions {
  name: string;
  /** Gives a Role in each, in place of a ClusterRole. */
  namespaces: readonly string[];
  /** Also read Helm's releases, which takes `list` on Secrets. */
  helm: boolean;
  /** Further groups of custom resources. */
  apiGroups: readonly string[];
}

/** The least that `check --cluster` needs, going by the knowledge. */
export function leastRoles({ name, namespaces, helm, apiGroups }: RoleOptions): Fields[] {
  const { catalog, products } = loadKnowledge();
  const { apis, groups } = wantedKinds(catalog, products);
  const listed = [...apis, ...(helm ? ['secrets', 'configmaps'].map((resource) => ({ group: '', resource })) : [])];
  const rules = [
    ...[...groupBy(listed, ({ group }) => group)]
      .sort(([a], [b]) => compareText(a, b))
      .map(([group, own]) => ({
        apiGroups: [group],
        resources: unique(own.map(({ resource }) => resource)).sort(),
        verbs: ['list'],
      })),
    { apiGroups: unique([...groups, ...apiGroups]), resources: ['*'], verbs: ['list'] },
  ];
  const settings = {
    apiGroups: [''],
    resources: ['configmaps'],
    resourceNames: [...settingsOf(catalog.releases), ...Object.values(ACKNOWLEDGEMENTS)],
    verbs: ['get'],
  };
  const apiVersion = 'rbac.authorization.k8s.io/v1';
  if (namespaces.length > 0)
    return namespaces.map((namespace) => ({
      apiVersion,
      kind: 'Role',
      metadata: { name, namespace },
      rules: namespace === SYSTEM ? [...rules, settings] : rules,
    }));
  return [
    {
      apiVersion,
      kind: 'ClusterRole',
      metadata: { name },
      rules: [...rules, settings, { nonResourceURLs: ['/metrics'], verbs: ['get'] }],
    },
  ];
}
