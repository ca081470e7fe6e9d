import { describe, expect, test } from 'vitest';
import { object } from './support/objects.ts';
import { blocking, checkFiles, places, slug, slugs } from './support/project.ts';
import { crd, version, widget } from './support/schemas.ts';

const against = (crds, resources, options = {}) =>
  checkFiles({ 'new.yaml': crds, 'mine.yaml': resources }, { paths: ['mine.yaml'], crds: ['new.yaml'], ...options });
const withSpec = (spec) => crd([version('v1', { type: 'object', ...spec })]);
const stored = (resource, ...versions) => ({
  ...resource,
  metadata: {
    ...resource.metadata,
    uid: '1',
    managedFields: versions.map((name) => ({ manager: `by-${name}`, apiVersion: `example.com/${name}` })),
  },
});
const installed = (definition, ...storedVersions) => ({
  ...definition,
  metadata: { ...definition.metadata, uid: '2' },
  status: { storedVersions },
});
const OPEN = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };

test('versions that are not served or are deprecated', async () => {
  const versions = crd([
    version('v1', OPEN),
    version('v2', OPEN, { served: false }),
    version('v3', OPEN, { deprecated: true }),
  ]);
  const report = await against(
    versions,
    ['v1', 'v2', 'v3', 'v4'].map((name) => widget({}, name)),
  );
  expect(slugs(report)).toEqual(['unserved-version', 'deprecated-version', 'unserved-version']);
});

test('a pruned field is an error at the resource, with a guess', async () => {
  const { findings } = await against(
    withSpec({ properties: { replicas: { type: 'integer' } } }),
    widget({ replica: 1 }),
  );
  expect(findings).toMatchObject([
    { id: 'crds/pruned-field', severity: 'error', field: 'spec.replica', advice: 'Did you mean `replicas`?' },
  ]);
});

test('defaults come before validation', async () => {
  const schema = withSpec({ required: ['size'], properties: { size: { type: 'integer', default: 1, maximum: 3 } } });
  const report = await against(schema, [
    widget({}),
    widget({ size: null }),
    widget({ size: 4 }),
    widget({ size: '${SIZE}' }),
  ]);
  expect(report.findings.map((one) => [slug(one), one.field])).toEqual([['invalid-value', 'spec.size']]);
});

describe('a CEL rule', () => {
  const ruled = (rule) => withSpec({ properties: { a: { type: 'string' } }, 'x-kubernetes-validations': [{ rule }] });

  test('that fails, or reads an absent key, refuses the resource', async () => {
    const { findings } = await against(ruled("self.a != 'SECRET'.lowerAscii()"), [
      widget({ a: 'secret' }),
      widget({}),
      widget({ a: 'b' }),
    ]);
    expect(findings.map(({ id, message }) => [id, /lacks `a`/.test(message)])).toEqual([
      ['crds/broken-rule', false],
      ['crds/broken-rule', true],
    ]);
    expect(JSON.stringify(findings)).not.toContain('secret');
  });

  test.each(['self.a.fromTheFuture()', 'self.a =='])('that cannot be evaluated is a gap: %s', async (rule) => {
    expect(await against(ruled(rule), widget({ a: 'b' }))).toMatchObject({ findings: [], gaps: [{ blocking: false }] });
  });

  test('with too many steps is a gap', async () => {
    const rule = 'self.all(a, self.all(b, self.all(c, a + b + c >= 0)))';
    const schema = withSpec({
      properties: { list: { type: 'array', items: { type: 'integer' }, 'x-kubernetes-validations': [{ rule }] } },
    });
    const { gaps } = await against(schema, widget({ list: Array(1000).fill(1) }));
    expect(gaps[0].reason).toContain('too many steps');
  });
});

describe('CRDs among the inputs', () => {
  const small = withSpec({ properties: { size: { type: 'integer', maximum: 1 } } });

  test('serve where only one defines the kind', async () => {
    expect(places(await checkFiles({ 'a.yaml': small, 'b.yaml': small, 'c.yaml': widget({ size: 2 }) }))).toEqual([
      'c.yaml:4',
    ]);
  });

  test('leave an unchecked-resource where they differ', async () => {
    const report = await checkFiles({ 'a.yaml': small, 'b.yaml': withSpec(OPEN), 'c.yaml': widget({ size: 2 }) });
    expect(report).toMatchObject({ findings: [], gaps: [{ reason: expect.stringContaining('several') }] });
  });

  test('serve with no Kubernetes target', async () => {
    expect(slugs(await checkFiles({ 'a.yaml': [small, widget({ size: 2 })] }, { to: 'coredns@1.9' }))).toEqual([
      'invalid-value',
    ]);
  });
});

describe('what is stored', () => {
  test('is judged by its writers, and says what becomes of it', async () => {
    const versions = crd([
      version('v1', { type: 'object', properties: { a: { type: 'string' } } }),
      version('v2', OPEN, { served: false }),
    ]);
    const { findings } = await against(versions, stored(widget({ a: 1, b: 2 }, 'v0'), 'v0', 'v1', 'v2'));
    expect(findings.map((one) => `${one.severity} ${slug(one)}`).sort()).toEqual([
      'error pruned-field',
      'warning invalid-value',
      'warning unserved-version',
      'warning version-in-managed-fields',
    ]);
  });

  test('keeps a stored-version from being dropped', async () => {
    const old = installed(crd([version('v1', OPEN), version('v0', OPEN)]), 'v0', 'v1');
    expect(slugs(await against(withSpec(OPEN), old))).toEqual(['stored-version']);
    expect(slugs(await against(crd([version('v1', OPEN), version('v0', OPEN, { served: false })]), old))).toEqual([]);
  });

  test('shows hidden-pruning behind `preserveUnknownFields`', async () => {
    const hiding = (openAPIV3Schema) => {
      const definition = installed(crd([{ name: 'v1', served: true, schema: { openAPIV3Schema } }]), 'v1');
      return { ...definition, spec: { ...definition.spec, preserveUnknownFields: true } };
    };
    expect(slugs(await checkFiles({ 'a.yaml': hiding({ type: 'object' }) }))).toContain('hidden-pruning');
    expect(slugs(await checkFiles({ 'a.yaml': hiding(OPEN) }))).not.toContain('hidden-pruning');
  });
});

test('`crds` with no CRD in it blocks', async () => {
  expect(blocking(await against(object('v1', 'ConfigMap'), widget({})))).toMatchObject([{ what: '--crds' }]);
});
