import { comingDefinition, type Definition, define, definitionFor } from '../kubernetes/definitions.ts';
import { prepare } from '../kubernetes/schema/prepare.ts';
import { groupOf, groupOfCrd, versionOf } from '../model/catalog.ts';
import type { Deferred, Hit, Peers, Rule } from '../model/change.ts';
import { groupBy, memoize, unique } from '../model/collections.ts';
import { type Subject, subjectName } from '../model/subject.ts';
import { formatPath, listAt, stringAt, valueAt } from '../model/value.ts';
import { code, count, enumerate } from '../model/words.ts';

const resourcesByGroup = memoize((peers: Peers) =>
  groupBy(peers('custom'), ({ object }) => groupOf(object.apiVersion)),
);
/** For each version of a CRD, the first resource that its schema would prune. */
export function lossesUnder(
  { versions }: Definition,
  resources: readonly Pick<Subject, 'value' | 'object' | 'document'>[],
): Hit[] {
  return versions.flatMap(({ name, schema, schemaPath }): Hit[] => {
    const [first, ...others] = resources
      .filter(({ object }) => schema && versionOf(object.apiVersion) === name)
      .map((resource) => ({ resource, losses: prepare(resource.value, schema, true).losses }))
      .filter(({ losses }) => losses.length > 0);
    if (!first) return [];
    const fields = enumerate(unique(first.losses.map(({ field }) => code(formatPath(field)))), 3);
    const more = others.length > 0 ? `, and fields of ${count(others.length, 'other resource')}` : '';
    const message = `this schema makes the server drop ${fields} of ${subjectName(first.resource.object)} in ${first.resource.document.file}${more}`;
    const isBare = [first, ...others].some(({ losses }) => losses.some((loss) => loss.isBare));
    // Beside declared fields, an undeclared one is more likely the resource's fault, and is an error there.
    return [
      {
        path: [...schemaPath, ...(first.losses[0]?.schema ?? [])],
        what: 'the schema',
        message,
        ...(!isBare && { atMost: 'warning' }),
      },
    ];
  });
}

const findLosses: Deferred = (crd, peers) => {
  const isOwn = (resource: Subject): boolean => {
    const definition = definitionFor(resource, peers);
    return typeof definition === 'object' && !definition.isGiven && definition.source.object === crd.object;
  };
  const own = resourcesByGroup(peers).get(groupOfCrd(crd.object))?.filter(isOwn) ?? [];
  return own.length > 0 ? lossesUnder(define(crd), own) : [];
};

/** A CRD whose schema would drop fields that resources in the input hold. */
export const crdPruning: Rule = ({ value, partial }) =>
  partial || valueAt(value, 'spec', 'preserveUnknownFields') === true ? [] : findLosses;

const findHiddenLosses: Deferred = (crd, peers) => {
  const definition = define(crd);
  const own =
    resourcesByGroup(peers)
      .get(groupOfCrd(crd.object))
      ?.filter(({ object }) => object.kind === definition.kind) ?? [];
  const coming = comingDefinition(groupOfCrd(crd.object), definition.kind, '', peers);
  // Each resource is judged against a coming CRD by itself.
  if (typeof coming === 'object' && !coming.isInstalled) return [];
  const empty = { value: { spec: { field: true } }, document: crd.document };
  const probes = definition.versions.map(({ name }) => ({
    ...empty,
    object: { apiVersion: `/${name}`, kind: '', name: '' },
  }));
  const [real] = lossesUnder(definition, own);
  const isBare = own.length === 0 && lossesUnder(definition, probes).some(({ atMost }) => !atMost);
  const message = real
    ? real.message?.replace('this schema makes', 'without this flag, the schema makes')
    : 'without this flag, the schema makes the server drop the `spec` of every resource';
  return real || isBare ? [{ path: ['spec', 'preserveUnknownFields'], what: 'the flag', message }] : [];
};

/** An installed CRD that keeps unknown fields only until it is replaced. */
export const hiddenPruning: Rule = (subject) =>
  valueAt(subject.value, 'spec', 'preserveUnknownFields') === true && define(subject).isInstalled
    ? findHiddenLosses
    : [];

const findDroppedVersions: Deferred = (crd, peers) => {
  const { value } = crd;
  const coming = comingDefinition(groupOfCrd(crd.object), stringAt(value, 'spec', 'names', 'kind') ?? '', '', peers);
  if (typeof coming !== 'object' || coming.isInstalled) return [];
  return listAt(value, 'status', 'storedVersions').flatMap((version, index): Hit[] => {
    if (coming.versions.some(({ name }) => name === version)) return [];
    const message = `the CRD in ${coming.source.document.file} drops ${code(version)}, which \`status.storedVersions\` still lists, so it is refused`;
    return [{ path: ['status', 'storedVersions', index], part: 'value', what: code(version), message }];
  });
};

/** An installed CRD that has stored objects in a version which the coming one lacks. */
export const storedVersion: Rule = (subject) =>
  listAt(subject.value, 'status', 'storedVersions').length > 0 && define(subject).isInstalled
    ? findDroppedVersions
    : [];
