import type { Api, Catalog } from '../../model/catalog.ts';
import type { Product } from '../../model/change.ts';
import { unique } from '../../model/collections.ts';
import { holdsPods } from '../pods.ts';

/** Only the control plane writes these, or nothing is stored. Listing ComponentStatuses makes the server probe others. */
const NEVER_LISTED = /^(?:Event|ComponentStatus|ControllerRevision|Endpoints|Binding|StorageVersion|\w+Review)$/;
/** Listed only by a selector, as they are large and may be secret. */
const SELECTED = new Set(['Secret', 'ConfigMap']);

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
  const kinds = new Set(keys.map((key) => /[A-Z]\w*$/.exec(key)?.[0]));
  const groups = keys.flatMap((key) => /^[\w-]+\.[\w.-]+(?=\/)/.exec(key) ?? []);
  return {
    apis: catalog.apis.filter(
      ({ kind }) => (kinds.has(kind) || holdsPods(kind)) && !NEVER_LISTED.test(kind) && !SELECTED.has(kind),
    ),
    groups: unique(groups.filter((group) => !catalog.hasGroup(group))).sort(),
  };
}
