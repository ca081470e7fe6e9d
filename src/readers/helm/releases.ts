import { unique } from '../../model/collections.ts';
import { messageOf } from '../../model/errors.ts';
import type { Revision, StoredObject, Use } from '../../model/evidence.ts';
import { HELM_RELEASE, useKey } from '../../model/keys.ts';
import type { Gap } from '../../model/report.ts';
import { derive, type Reading, type Subject, subjectName } from '../../model/subject.ts';
import { listAt, stringAt } from '../../model/value.ts';
import { tryParse } from '../../syntax/parse.ts';
import { documentTexts } from '../../syntax/split.ts';
import { SyntaxProblem } from '../../syntax/syntax-problem.ts';
import { decodeRelease, describeRelease, holdsRelease, manifestsOf } from './stored-release.ts';

type Stored = StoredObject & { apiVersion: string; kind: string };

function storedObjects(text: string): Stored[] {
  const parsed = tryParse(text);
  if (parsed instanceof SyntaxProblem) throw new Error(`its manifest is not YAML: ${parsed.message}`);
  const { value } = parsed;
  const objects = stringAt(value, 'kind')?.endsWith('List') ? listAt(value, 'items') : [value];
  return objects.flatMap((object) => {
    const [apiVersion, kind] = [stringAt(object, 'apiVersion'), stringAt(object, 'kind')];
    const isKept = stringAt(object, 'metadata', 'annotations', 'helm.sh/resource-policy')?.trim() === 'keep';
    return apiVersion && kind ? [{ apiVersion, kind, name: stringAt(object, 'metadata', 'name') ?? '', isKept }] : [];
  });
}

export function objectsIn(manifest: string): Stored[] {
  return documentTexts(manifest).flatMap(storedObjects);
}

function revisionSubjects(holder: Subject): Subject[] {
  const { document, object } = holder;
  const release = decodeRelease(holder.value, object.kind);
  const objects = manifestsOf(release).flatMap(({ text, hook }) =>
    objectsIn(text).map((stored) => ({ ...stored, hook })),
  );
  const apis = unique(objects.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`));
  const revision: Revision = { ...describeRelease(release, object.namespace), apis };
  const common = {
    document,
    object,
    name: `Helm release ${revision.name}`,
    path: [...holder.path, 'data', 'release'],
  };
  return [
    derive({ ...common, keys: [HELM_RELEASE], value: revision }),
    ...objects.map(({ apiVersion, kind, ...stored }) => {
      const value: Use = { by: 'release', apiVersion, kind, revision, stored };
      return derive({ ...common, keys: [useKey(value)], value });
    }),
  ];
}

/** What a Secret or ConfigMap holds for Helm, if anything. */
export function readRelease(holder: Subject): Reading | undefined {
  const gap = (reason: string, remedy: string, blocking: boolean): Reading => {
    const { location } = holder.document.locate(holder.path, 'key');
    const found: Gap = { what: subjectName(holder.object), reason, remedy, blocking, location };
    return { subjects: [], gaps: [found] };
  };
  if (stringAt(holder.value, 'metadata', 'labels', 'OWNER') === 'TILLER') {
    return gap('it is a Helm 2 release, which cannot be read', 'check `helm get manifest NAME` of each', false);
  }
  if (!holdsRelease(holder.value)) return undefined;
  try {
    return { subjects: revisionSubjects(holder), gaps: [] };
  } catch (error) {
    return gap(`it is a Helm release, but ${messageOf(error)}`, 'check the cluster itself with --cluster', true);
  }
}
