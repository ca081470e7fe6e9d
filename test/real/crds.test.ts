import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { oldCrd } from '../support/objects.ts';
import { checkText, fixObject, slugs } from '../support/project.ts';
import { useServer } from '../support/real.ts';

const deep = { extra: { a: [{ b: 1 }] } };
const SPEC = { size: 1, ...deep, inner: { name: 'x', ...deep }, list: [{ name: 'y', ...deep }], map: { one: deep } };
const typed = (properties) => ({ type: 'object', properties });
const named = typed({ name: { type: 'string' } });

const SCHEMAS = {
  none: undefined,
  root: { type: 'object' },
  nested: typed({ spec: typed({ inner: named, list: { type: 'array', items: named } }), status: { type: 'object' } }),
  maps: typed({
    spec: typed({
      map: { type: 'object', additionalProperties: named },
      inner: { type: 'object', additionalProperties: true },
    }),
  }),
  typeless: { properties: { spec: { properties: { inner: { properties: { name: {} } }, list: { type: 'array' } } } } },
  branches: typed({
    spec: { ...typed({ size: { anyOf: [{ type: 'string' }, { type: 'integer' }] } }), oneOf: [{ required: ['size'] }] },
    metadata: { type: 'object', description: 'Ignored', properties: { labels: { type: 'object' } } },
  }),
};

describe('on kube-apiserver 1.21', () => {
  const server = useServer('1.21');

  /** Stores a resource under `before`, replaces that with `after`, writes to the resource and reads it back. */
  async function survivor(before, after) {
    const { plural, kind } = before.spec.names;
    const resource = {
      apiVersion: 'example.com/v1',
      kind,
      metadata: { name: 'one' },
      spec: SPEC,
      status: deep,
      other: deep,
    };
    const path = `/apis/example.com/v1/namespaces/default/${plural}`;
    expect((await server.create(before)).status).toBe(201);
    await expect
      .poll(async () => (await server.api.send('POST', path, resource)).status, { timeout: 30_000 })
      .toBe(201);

    // A replaced CRD keeps `preserveUnknownFields: true` unless told, and that would hide a schema that prunes.
    const crdPath = `${server.path(after)}/${after.metadata.name}`;
    const { resourceVersion } = (await server.api.get(crdPath)).metadata;
    const spec = { ...after.spec, preserveUnknownFields: false };
    const replaced = await server.api.send('PUT', crdPath, {
      ...after,
      metadata: { ...after.metadata, resourceVersion },
      spec,
    });
    expect(replaced.status, replaced.body.message).toBe(200);
    await setTimeout(1000);
    await server.api.send('PATCH', `${path}/one`, { metadata: { labels: { written: 'yes' } } });
    const { metadata, ...fields } = await server.api.get(`${path}/one`);
    expect(metadata.labels).toEqual({ written: 'yes' });
    return { resource, kept: { ...fields, metadata: resource.metadata } };
  }

  test.each(Object.entries(SCHEMAS))(
    'no resource loses a field under the fixed CRD with the schema "%s"',
    async (name, schema) => {
      const before = oldCrd(schema && { validation: { openAPIV3Schema: schema } }, name);
      const { object: after } = await fixObject(before);
      const { resource, kept } = await survivor(before, after);
      expect(kept).toEqual(resource);
      expect(slugs(await checkText([after, resource]))).toEqual([]);
    },
  );

  test('a CRD converted without care empties them, and `check` says so', async () => {
    const before = oldCrd({}, 'careless');
    const { object: after } = await fixObject(before);
    after.spec.versions[0].schema.openAPIV3Schema.properties = { spec: { type: 'object' } };
    const { resource, kept } = await survivor(before, after);
    expect(kept.spec).toEqual({});
    expect(slugs(await checkText([after, resource]))).toEqual(['crd-pruning']);
  });
});
