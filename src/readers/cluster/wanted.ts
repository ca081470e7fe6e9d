import type { Api, Catalog } from '../../model/catalog.ts';
import type { Product } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { isBefore, type Release } from '../../model/release.ts';
import { holdsPods } from '../pods.ts';

/** Only the control plane writes these, or nothing is stored. Listing ComponentStatuses makes the server probe others. */
const NEVER_LISTED = /^(?:Event|ComponentStatus|ControllerRevision|Endpoints|Binding|StorageVersion|\w+Review)$/;
/** Listed only by a selector, as they are large and may be secret. */
const SELECTED = new Set(['Secret', 'ConfigMap']);

export const SYSTEM = 'kube-system';

/** The ConfigMaps there that configure the cluster. Before 1.24, kubeadm named the kubelet's for its release. */
export function settingsOf(releases: readonly Release[]): string[] {
  const versioned = releases
    .filter((release) => isBefore(release, '1.24'))
    .map((release) => `kubelet-config-${release}`);
  return [
    'coredns',
    'coredns-custom',
    'kube-proxy',
    'kube-proxy-config',
    'kubeadm-config',
    'kubelet-config',
    ...versioned,
  ];
}

/** OpenShift's, by namespace. */
export const ACKNOWLEDGEMENTS: Readonly<Record<string, string>> = {
  'openshift-config': 'admin-acks',
  'openshift-config-managed': 'admin-gates',
};

/** What is worth asking a cluster for, going by the knowledge. */
export interface Wanted {
  apis: Api[];
  /** The groups of the custom kinds that some change names. */
  groups: string[];
}

export function wantedKinds(catalog: Catalog, products: readonly Product[]): Wanted {
  const keys = products.flatMap(({ changes }) =>
    changes.flatMap(({ subjects, needs = [] }) => [...subjects, ...needs]),
  );
  const kinds = new Set(keys.map((key) => /^(?:use of )?(?:\S+\/|(?:\S+\/)?v\d\w* )?([A-Z]\w*)$/.exec(key)?.[1]));
  const groups = keys.flatMap((key) => /^[\w-]+\.[\w.-]+(?=\/)/.exec(key) ?? []);
  return {
    apis: catalog.apis.filter(
      ({ kind }) => (kinds.has(kind) || holdsPods(kind)) && !NEVER_LISTED.test(kind) && !SELECTED.has(kind),
    ),
    groups: unique(
      [...groups, ...products.flatMap((product) => product.groups ?? [])].filter((group) => !catalog.hasGroup(group)),
    ).sort(),
  };
}
