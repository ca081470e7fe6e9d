import { APPROVAL, lacksApproval } from '../../kubernetes/crd.ts';
import { PRESERVE } from '../../kubernetes/structural.ts';
import { type Edit, remove, under } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { type Fields, fieldsAt, isEmpty, isFields, isSet, listAt, valueAt } from '../../model/value.ts';
import { fillIn, rename } from '../edits.ts';
import type { Conversion, Request } from './conversion.ts';
import { convertSchema } from './crd-schema.ts';

/** What v1beta1 let all versions share, and where each version keeps it in v1. */
const SHARED = {
  subresources: 'subresources',
  additionalPrinterColumns: 'additionalPrinterColumns',
  validation: 'schema',
};
const OLD_FIELDS = ['version', ...Object.keys(SHARED)];

function versionList(spec: Fields): Edit[] {
  if (!isEmpty(spec.versions)) return [remove('spec', 'version')];
  return [
    remove('spec', 'versions'),
    { op: 'move', path: ['spec', 'version'], to: ['spec', 'versions', 0, 'name'] },
    { op: 'set', path: ['spec', 'versions', 0, 'served'], value: true },
    { op: 'set', path: ['spec', 'versions', 0, 'storage'], value: true },
  ];
}

function perVersion(spec: Fields, keepsUnknown: boolean): Edit[] {
  const versions = isEmpty(spec.versions) ? [{}] : listAt(spec, 'versions');
  const edits = versions.flatMap((version, index): Edit[] => {
    const path = ['spec', 'versions', index];
    const copies = Object.entries(SHARED)
      .filter(([old, field]) => !isEmpty(spec[old]) && isEmpty(valueAt(version, field)))
      .map(([old, field]): Edit => ({ op: 'copy', path: ['spec', old], to: [...path, field] }));
    const anything = { type: 'object', ...(keepsUnknown && { [PRESERVE]: true }) };
    return [...copies, { op: 'default', path: [...path, 'schema', 'openAPIV3Schema'], value: anything }];
  });
  return [...edits, ...Object.keys(SHARED).map((old) => remove('spec', old))];
}

function conversionWebhook(value: Fields, isPatch: boolean): Edit[] {
  const base = ['spec', 'conversion'];
  const settings = fieldsAt(value, ...base);
  if (settings.strategy === 'None')
    return [remove(...base, 'conversionReviewVersions'), remove(...base, 'webhookClientConfig')];
  const moves = rename(value, base, {
    webhookClientConfig: 'webhook.clientConfig',
    conversionReviewVersions: 'webhook.conversionReviewVersions',
  });
  // A patch that brings in the whole webhook, as Kubebuilder's does, is the only place where this default can go.
  const needsVersions = isPatch
    ? isSet(settings.webhookClientConfig) && isSet(settings.strategy)
    : settings.strategy === 'Webhook';
  const path = [...base, 'webhook', 'conversionReviewVersions'];
  return needsVersions ? [...moves, { op: 'default', path, value: ['v1beta1'] }] : moves;
}

/** Whether resources keep fields that the schema does not declare. That was the default before v1. */
function keepsUnknownFields({ value, from, to }: Request): boolean {
  const spec = fieldsAt(value, 'spec');
  if (isSet(spec.preserveUnknownFields)) return spec.preserveUnknownFields === true;
  const lacksSchema = listAt(spec, 'versions').some((version) => !valueAt(version, 'schema', 'openAPIV3Schema'));
  return from !== to || lacksSchema || OLD_FIELDS.some((field) => isSet(spec[field]));
}

export const customResourceDefinition: Conversion = (request) => {
  const { value, isPatch } = request;
  const spec = fieldsAt(value, 'spec');
  const columns = select(value, 'spec.additionalPrinterColumns.*', 'spec.versions.*.additionalPrinterColumns.*');
  const edits = [
    ...conversionWebhook(value, isPatch),
    ...columns.flatMap(({ path }) => rename(value, path, { JSONPath: 'jsonPath' })),
  ];
  if (isPatch) {
    const isTooOld = OLD_FIELDS.some((field) => isSet(spec[field])) || spec.preserveUnknownFields === true;
    return isTooOld ? { edits, impossible: 'it is a patch, and v1 sets these fields for each version' } : { edits };
  }
  if (isEmpty(spec.versions) && isEmpty(spec.version)) return { edits, impossible: 'it names no version' };

  const keepsUnknown = keepsUnknownFields(request);
  const schemas = select(value, 'spec.validation.openAPIV3Schema', 'spec.versions.*.schema.openAPIV3Schema').map(
    ({ path, value: schema }) => {
      const outcome = convertSchema(isFields(schema) ? schema : {}, keepsUnknown);
      return { ...outcome, edits: outcome.edits.map((edit) => under(path, edit)) };
    },
  );
  const approval = lacksApproval(value)
    ? fillIn(value, ['metadata', 'annotations', APPROVAL], 'unapproved, converted from v1beta1')
    : [];
  return {
    edits: [
      ...edits,
      ...schemas.flatMap((schema) => schema.edits),
      ...fillIn(value, ['spec', 'scope'], 'Namespaced', 'names'),
      ...versionList(spec),
      ...perVersion(spec, keepsUnknown),
      // An explicit `false` stays: it is the only way to turn pruning on for a CRD that v1beta1 created.
      ...(spec.preserveUnknownFields === false ? [] : [remove('spec', 'preserveUnknownFields')]),
      ...approval,
    ],
    assumes: schemas.find(({ assumes }) => assumes)?.assumes,
    note:
      approval.length > 0
        ? `its group belongs to Kubernetes, so v1 requires \`${APPROVAL}\`; it is set to "unapproved"`
        : undefined,
  };
};
