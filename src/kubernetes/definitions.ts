import { isDeepStrictEqual } from 'node:util';
import { groupOf, groupOfCrd } from '../model/catalog.ts';
import type { Peers } from '../model/change.ts';
import { groupBy, memoize, remembered } from '../model/collections.ts';
import { CRD, DEFINES, GIVEN_CRD } from '../model/keys.ts';
import type { Subject } from '../model/subject.ts';
import { type Fields, fieldsAt, listAt, type Path, stringAt, valueAt } from '../model/value.ts';

export interface DefinedVersion {
  name: string;
  isServed: boolean;
  isStored: boolean;
  isDeprecated: boolean;
  hasStatus: boolean;
  schema: unknown;
  /** Where the schema is in the CRD. */
  schemaPath: Path;
}

/** A CRD in either of its own versions. */
export interface Definition {
  source: Subject;
  kind: string;
  spec: Fields;
  versions: DefinedVersion[];
  prunes: boolean;
  /** Whether `--crds` gave it. */
  isGiven: boolean;
  /** Whether it came from a cluster, and so is today's. */
  isInstalled: boolean;
}

export function define(source: Subject, isGiven = false): Definition {
  const { value, object, live } = source;
  const spec = fieldsAt(value, 'spec');
  const listed = listAt(spec, 'versions');
  const versions = (listed.length > 0 ? listed : [{ name: spec.version, served: true, storage: true }]).map(
    (version, index) => {
      const holder: Path = valueAt(version, 'schema') ? ['versions', index, 'schema'] : ['validation'];
      return {
        name: stringAt(version, 'name') ?? '',
        isServed: valueAt(version, 'served') === true,
        isStored: valueAt(version, 'storage') === true,
        isDeprecated: valueAt(version, 'deprecated') === true,
        hasStatus:
          (valueAt(version, 'subresources', 'status') ?? valueAt(spec, 'subresources', 'status')) !== undefined,
        schema: valueAt(spec, ...holder, 'openAPIV3Schema'),
        schemaPath: ['spec', ...holder, 'openAPIV3Schema'],
      };
    },
  );
  return {
    source,
    kind: stringAt(spec, 'names', 'kind') ?? '',
    spec,
    versions,
    prunes: !(spec.preserveUnknownFields ?? object.apiVersion.endsWith('/v1beta1')),
    isGiven,
    isInstalled:
      !isGiven &&
      (live !== undefined ||
        (stringAt(value, 'metadata', 'uid') !== undefined && listAt(value, 'status', 'storedVersions').length > 0)),
  };
}

const isOne = (candidates: readonly Definition[]): boolean =>
  candidates.length > 0 && candidates.slice(1).every(({ spec }) => isDeepStrictEqual(spec, candidates[0]?.spec));

/** Of a kind's CRDs: the one given, or else the only one in the input, or in a resource's own file. */
function chooser(all: readonly Definition[]): (file: string) => Definition | 'several' {
  const [given, written] = [all.filter(({ isGiven }) => isGiven), all.filter(({ isInstalled }) => !isInstalled)];
  const candidates = [given, written].find((some) => some.length > 0) ?? all;
  const only = isOne(candidates) ? candidates[0] : undefined;
  const byFile = groupBy(candidates, ({ source }) => source.document.file);
  return remembered((file) => only ?? [byFile.get(file) ?? []].find(isOne)?.[0] ?? 'several');
}

/** Its name and keys tell what a CRD defines, so only those that are asked for are parsed again. */
const index = memoize((peers: Peers) => {
  const all = [
    ...peers(GIVEN_CRD, 'files').map((source) => ({ source, isGiven: true })),
    ...[...new Set([...peers(CRD), ...peers(CRD, 'files')])].map((source) => ({ source, isGiven: false })),
  ].filter(({ source }) => !source.partial);
  const groups = groupBy(
    all,
    ({ source }) => `${groupOfCrd(source.object)} ${source.keys.find((key) => key.startsWith(DEFINES))}`,
  );
  return remembered((key) => {
    const own = groups.get(key)?.map(({ source, isGiven }) => define(source, isGiven));
    return own ? chooser(own) : () => undefined;
  });
});

/** The CRD that will define a kind. */
export function comingDefinition(
  group: string,
  kind: string,
  file: string,
  peers: Peers,
): Definition | 'several' | undefined {
  return index(peers)(`${group} ${DEFINES}${kind}`)(file);
}

export function definitionFor({ object, document }: Subject, peers: Peers): Definition | 'several' | undefined {
  return comingDefinition(groupOf(object.apiVersion), object.kind, document.file, peers);
}
