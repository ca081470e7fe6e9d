import { PRESERVE } from '../kubernetes/structural.ts';
import { groupOf, versionOf } from '../model/catalog.ts';
import type { Deferred, Hit, Peers, Rule } from '../model/change.ts';
import { groupBy, memoize, unique } from '../model/collections.ts';
import { select } from '../model/select.ts';
import { subjectName } from '../model/subject.ts';
import { formatPath, isFields, isSet, type Path, stringAt, valueAt } from '../model/value.ts';
import { code, count, enumerate } from '../model/words.ts';

const CRDS = 'apiextensions.k8s.io/CustomResourceDefinition';
const OWN_FIELDS = ['apiVersion', 'kind', 'metadata'];

interface Loss {
  field: Path;
  /** The schema that does not declare it. */
  schema: Path;
}

/** The fields that the API server drops. The marker reaches an array's items, but not a declared property. */
function* pruned(value: unknown, schema: unknown, field: Path, at: Path, inherited = false): Generator<Loss> {
  const keeps = inherited || valueAt(schema, PRESERVE) === true;
  if (Array.isArray(value)) {
    const items = valueAt(schema, 'items');
    for (const [index, item] of value.entries())
      yield* pruned(item, items, [...field, index], items ? [...at, 'items'] : at, keeps);
  }
  if (!isFields(value)) return;
  const isResource = field.length === 0 || valueAt(schema, 'x-kubernetes-embedded-resource') === true;
  const additional = valueAt(schema, 'additionalProperties');
  for (const [key, child] of Object.entries(value)) {
    if (!isSet(child) || /^\$|\uE000/.test(key) || (isResource && OWN_FIELDS.includes(key))) continue;
    // Status is written by a controller, and `sops` is gone before the object is applied.
    if (field.length === 0 && (key === 'status' || key === 'sops')) continue;
    const property = valueAt(schema, 'properties', key);
    if (isSet(property)) yield* pruned(child, property, [...field, key], [...at, 'properties', key]);
    else if (isSet(additional)) yield* pruned(child, additional, [...field, key], [...at, 'additionalProperties']);
    else if (!keeps) yield { field: [...field, key], schema: at };
  }
}

const index = memoize((peers: Peers) => ({
  resources: groupBy(peers('custom'), ({ object }) => groupOf(object.apiVersion)),
  definitions: groupBy(
    peers(CRDS).filter(({ partial }) => !partial),
    ({ object }) => object.name,
  ),
}));

const findLosses: Deferred = (crd, peers) => {
  const { resources, definitions } = index(peers);
  // A CRD's name ends in its group, so most are passed over without being parsed again.
  const inGroup = resources.get(crd.object.name.replace(/^[^.]*\./, ''));
  if (!inGroup) return [];
  const { value } = crd;
  // Where several files define a kind, only the resources in the same file are known to be meant for this one.
  const isOnly = definitions.get(crd.object.name)?.length === 1;
  const own = inGroup.filter(
    ({ object, document }) =>
      object.kind === stringAt(value, 'spec', 'names', 'kind') && (isOnly || document.file === crd.document.file),
  );
  return select(value, 'spec.versions.*.schema.openAPIV3Schema').flatMap(({ path, value: schema }): Hit[] => {
    const [first, ...others] = own
      .filter(({ object }) => versionOf(object.apiVersion) === valueAt(value, ...path.slice(0, 3), 'name'))
      .map((resource) => ({ resource, losses: [...pruned(resource.value, schema, [], path)] }))
      .filter(({ losses }) => losses.length > 0);
    if (!first) return [];
    const fields = enumerate(unique(first.losses.map(({ field }) => code(formatPath(field)))), 3);
    const more = others.length > 0 ? `, and fields of ${count(others.length, 'other resource')}` : '';
    const message = `this schema makes the server drop ${fields} of ${subjectName(first.resource.object)} in ${first.resource.document.file}${more}`;
    return [{ path: first.losses[0]?.schema ?? path, what: 'the schema', message }];
  });
};

/** A CRD whose schema would drop fields that resources in the input hold. */
export const crdPruning: Rule = ({ value, partial }) =>
  partial || valueAt(value, 'spec', 'preserveUnknownFields') === true ? [] : findLosses;
