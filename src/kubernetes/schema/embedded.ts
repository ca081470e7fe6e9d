import { isDnsLabel, isLabelValue, isQualifiedName } from '../../model/string-formats.ts';
import { type Fields, fieldsAt, type Path, stringAt } from '../../model/value.ts';

export const EMBEDDED = 'x-kubernetes-embedded-resource';

const [TEXT, WHOLE, ANY] = ['string', 'integer', undefined].map((type) => ({ type, nullable: true }));
const mapping = (fields: Fields): Fields => ({ type: 'object', nullable: true, ...fields });
const TEXTS = mapping({ additionalProperties: TEXT });

/** The fields of any object's `metadata`. */
export const METADATA: Fields = {
  name: TEXT,
  generateName: TEXT,
  namespace: TEXT,
  selfLink: TEXT,
  uid: TEXT,
  resourceVersion: TEXT,
  generation: WHOLE,
  creationTimestamp: TEXT,
  deletionTimestamp: TEXT,
  deletionGracePeriodSeconds: WHOLE,
  labels: TEXTS,
  annotations: TEXTS,
  finalizers: { type: 'array', nullable: true, items: TEXT },
  ownerReferences: ANY,
  managedFields: ANY,
};

/** What the server demands of an embedded resource, whatever its own schema says. */
export const RESOURCE_SCHEMA: Fields = {
  required: ['apiVersion', 'kind'],
  properties: { apiVersion: { type: 'string' }, kind: { type: 'string' }, metadata: mapping({ properties: METADATA }) },
};

export interface Misnamed {
  path: Path;
  text: string;
  /** The end of "X must ...". */
  must: string;
}

/** The names in an embedded resource that the server refuses. */
export function misnamedIn(resource: Fields): Misnamed[] {
  const found: Misnamed[] = [];
  const demand = (
    path: string[],
    isValid: (text: string) => boolean,
    must: string,
    text = stringAt(resource, ...path),
  ) => {
    if (text !== undefined && !isValid(text)) found.push({ path, text, must });
  };
  demand(['apiVersion'], (text) => text !== '' && text.split('/').length < 3, 'be a version, after at most one group');
  demand(['kind'], (text) => /^[a-z]/i.test(text) && isDnsLabel(text.toLowerCase()), 'be the name of a kind');
  demand(['metadata', 'name'], (text) => !/^\.\.?$|[/%]/.test(text), 'be usable in a path');
  demand(['metadata', 'namespace'], (text) => text === '' || isDnsLabel(text), 'be a lower-case DNS label');
  for (const key of Object.keys(fieldsAt(resource, 'metadata', 'labels'))) {
    demand(['metadata', 'labels', key], isQualifiedName, 'have a qualified name as its key', key);
    demand(['metadata', 'labels', key], isLabelValue, "be a label's value");
  }
  for (const key of Object.keys(fieldsAt(resource, 'metadata', 'annotations')))
    demand(
      ['metadata', 'annotations', key],
      (text) => isQualifiedName(text.toLowerCase()),
      'have a qualified name as its key',
      key,
    );
  return found;
}
