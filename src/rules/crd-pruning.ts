import { PRESERVE } from '../kubernetes/structural.ts';
import type { Hit, Peers, Rule } from '../model/change.ts';
import { groupBy, memoize, unique } from '../model/collections.ts';
import { select } from '../model/select.ts';
import { type Subject, subjectName } from '../model/subject.ts';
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
    if (!isSet(child) || key.startsWith('$') || (isResource && OWN_FIELDS.includes(key))) continue;
    // Status is written by a controller, and `sops` is gone before the object is applied.
    if (field.length === 0 && (key === 'status' || key === 'sops')) continue;
    const property = valueAt(schema, 'properties', key);
    if (isSet(property)) yield* pruned(child, property, [...field, key], [...at, 'properties', key]);
    else if (isSet(additional)) yield* pruned(child, additional, [...field, key], [...at, 'additionalProperties']);
    else if (!keeps) yield { field: [...field, key], schema: at };
  }
}

const definedKind = ({ value }: Subject): string =>
  `${stringAt(value, 'spec', 'group')}/${stringAt(value, 'spec', 'names', 'kind')}`;

const index = memoize((peers: Peers) => ({
  resources: groupBy(peers('custom'), ({ object }) => `${object.apiVersion} ${object.kind}`),
  definitions: groupBy(
    peers(CRDS).filter(({ partial }) => !partial),
    definedKind,
  ),
}));

/** A CRD whose schema would drop fields that resources in the input hold. */
export const crdPruning: Rule = (crd) => {
  const { value } = crd;
  if (crd.partial || valueAt(value, 'spec', 'preserveUnknownFields') === true) return [];
  return (peers) => {
    const { resources, definitions } = index(peers);
    // Where several files define a kind, only the resources in the same file are known to be meant for this one.
    const isOnly = definitions.get(definedKind(crd))?.length === 1;
    return select(value, 'spec.versions.*.schema.openAPIV3Schema').flatMap(({ path, value: schema }): Hit[] => {
      const version = valueAt(value, ...path.slice(0, 3), 'name');
      const key = `${stringAt(value, 'spec', 'group')}/${version} ${stringAt(value, 'spec', 'names', 'kind')}`;
      const harmed = (resources.get(key) ?? [])
        .filter(({ document }) => isOnly || document.file === crd.document.file)
        .map((resource) => ({ resource, losses: [...pruned(resource.value, schema, [], path)] }))
        .map(({ resource, losses }) => ({
          resource,
          losses: losses.filter(({ field }) => !String(field.at(-1)).includes('\uE000')),
        }))
        .filter(({ losses }) => losses.length > 0);
      const [first, ...others] = harmed;
      if (!first) return [];
      const fields = enumerate(unique(first.losses.map(({ field }) => code(formatPath(field)))), 3);
      const more = others.length > 0 ? `, and fields of ${count(others.length, 'other resource')}` : '';
      const message = `this schema makes the server drop ${fields} of ${subjectName(first.resource.object)} in ${first.resource.document.file}${more}`;
      return [{ path: first.losses[0]?.schema ?? path, what: 'the schema', message }];
    });
  };
};
