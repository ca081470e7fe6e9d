import { object } from './objects.ts';

/** A version of a CRD, given the schema of its `spec`. */
export const version = (name, spec, fields = {}) => ({
  name,
  served: true,
  storage: name === 'v1',
  schema: { openAPIV3Schema: { type: 'object', properties: { spec } } },
  ...fields,
});

export const crd = (versions, kind = 'Widget') =>
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', {
    metadata: { name: `${kind.toLowerCase()}s.example.com` },
    spec: { group: 'example.com', scope: 'Namespaced', names: { kind, plural: `${kind.toLowerCase()}s` }, versions },
  });

export const widget = (spec, name = 'v1') => object(`example.com/${name}`, 'Widget', { spec });
