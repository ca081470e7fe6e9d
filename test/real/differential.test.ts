import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import yaml from 'js-yaml';
import pLimit from 'p-limit';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { FEATURES } from '../support/features.ts';
import { chooser, mutator, oddValue } from '../support/mutations.ts';
import { folder } from '../support/project.ts';
import { SHARED, useServer } from '../support/real.ts';
import { crd, version } from '../support/schemas.ts';

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';
const fissionFolder = (release) => join(SHARED, 'crds', `fission-${release}.0`);
const fissionCrds = (release) =>
  readdirSync(fissionFolder(release)).map((name) =>
    yaml.load(readFileSync(join(fissionFolder(release), name), 'utf8')),
  );

const functionref = { type: 'name', name: 'web' };
const environment = { name: 'web', namespace: 'default' };
const invoked = (ExecutionStrategy) => ({
  environment,
  package: { packageref: environment },
  InvokeStrategy: { ExecutionStrategy },
});
const container = { name: 'web', securityContext: { capabilities: { add: ['NET_BIND_SERVICE'] } } };
const VALID = [
  ['Environment', { version: 3, runtime: { image: 'a', container }, builder: { podspec: { containers: [] } } }],
  ['Function', invoked({ ExecutorType: 'poolmgr' })],
  ['Function', { ...invoked({ ExecutorType: 'container', MinScale: 1, MaxScale: 3 }), podspec: { containers: [] } }],
  ['HTTPTrigger', { relativeurl: '/a', functionref, corsConfig: { allowOrigins: ['*'] } }],
  ['HTTPTrigger', { relativeurl: '', prefix: '/a', functionref, ingressconfig: {} }],
  ['KubernetesWatchTrigger', { namespace: 'default', type: 'pod', functionref }],
  ['MessageQueueTrigger', { topic: 'a', functionref }],
  ['Package', { environment, source: { checksum: { type: 'sha256', sum: 'a' } } }],
  ['TimeTrigger', { cron: '@daily', functionref }],
];

describe('on a real 1.34', () => {
  const server = useServer('1.34');
  const limit = pLimit(4);
  const send = ({ apiVersion, kind, ...rest }) =>
    server.api.send('POST', `/apis/${apiVersion}/namespaces/default/${kind.toLowerCase()}s?dryRun=All`, {
      apiVersion,
      kind,
      ...rest,
    });

  async function install(definitions) {
    for (const definition of definitions) {
      const path = `${CRDS}/${definition.metadata.name}`;
      await server.api.send('DELETE', path);
      await expect
        .poll(async () => (await server.api.send('POST', CRDS, definition)).body.message, { timeout: 30_000 })
        .toBeUndefined();
      const { group, names } = definition.spec;
      await expect
        .poll(async () => (await server.api.send('GET', `/apis/${group}/v1/${names.plural}`)).status, {
          timeout: 30_000,
        })
        .toBe(200);
    }
  }

  async function answers(resources) {
    const all = await Promise.all(resources.map((resource) => limit(send, resource)));
    return all.map(({ status, warnings, body }) => {
      expect([201, 400, 422], body.message).toContain(status);
      const pruned = warnings.flatMap((warning) => /^unknown field "(.*)"$/.exec(warning)?.[1] ?? []);
      return { isRefused: status !== 201, pruned: pruned.sort(), message: body.message };
    });
  }

  async function findingsFor(resources, options, files = {}) {
    const cwd = folder({ ...files, 'all.json': resources.map((one) => JSON.stringify(one)).join('\n') });
    const report = await check({ paths: ['all.json'], cwd, ...options });
    const found = resources.map(() => []);
    for (const finding of report.findings)
      if (finding.severity === 'error') found[finding.location.line - 1].push(finding);
    return { found, gaps: report.gaps };
  }

  async function expectAgreement(resources, theirs, options, files) {
    const { found, gaps } = await findingsFor(resources, options, files);
    const disagreements = resources.flatMap(({ spec }, index) => {
      const own = found[index].filter(({ id }) => id.startsWith('crds/'));
      const ours = {
        isRefused: own.some(({ status }) => status === 'rejected'),
        pruned: own
          .filter(({ status }) => status === 'ineffective')
          .map(({ field }) => field)
          .sort(),
      };
      const { isRefused, pruned, message } = theirs[index];
      return isRefused === ours.isRefused && (isRefused || String(pruned) === String(ours.pruned))
        ? []
        : [JSON.stringify({ spec, ours, pruned, message })];
    });
    expect([disagreements, gaps]).toEqual([[], []]);
    for (const isRefused of [true, false])
      expect(theirs.filter((one) => one.isRefused === isRefused).length).toBeGreaterThan(resources.length / 5);
    expect(theirs.filter(({ pruned }) => pruned.length > 0).length).toBeGreaterThan(10);
  }

  test('`crds` gives its verdict and pruned fields for each feature of a schema', async () => {
    const pick = chooser(1);
    const names = Object.keys(FEATURES);
    const definition = crd([
      version('v1', {
        type: 'object',
        properties: Object.fromEntries(names.map((name) => [name, FEATURES[name].schema])),
      }),
    ]);
    const fields = names.flatMap((name) => FEATURES[name].values.map((value) => ({ [name]: value })));
    const mixed = Array.from({ length: 900 }, () => ({
      ...pick(fields),
      ...pick([{}, pick(fields), { [pick(names)]: oddValue(pick) }, { unheardOf: 1 }]),
    }));
    const resources = [...fields, ...mixed].map((spec) => ({
      apiVersion: 'example.com/v1',
      kind: 'Widget',
      metadata: { name: 'a' },
      spec,
    }));
    for (const own of [{ labels: { a: 1 } }, { labels: { a: 'b c' } }, { annotations: { a: 'b c' } }])
      resources.push({ ...resources[0], metadata: { name: 'a', ...own }, spec: {} });
    await install([definition]);
    await expectAgreement(resources, await answers(resources), { crds: ['crd.yaml'] }, { 'crd.yaml': definition });
  });

  test("it does so for Fission's CRDs, and the built-in rules miss nothing that 1.25 newly refuses", async () => {
    const pick = chooser(2);
    const [before, after] = [fissionCrds('1.24'), fissionCrds('1.25')];
    const resources = VALID.flatMap(([kind, spec]) => {
      const mutate = mutator(
        after.find((one) => one.spec.names.kind === kind).spec.versions[0].schema.openAPIV3Schema.properties.spec,
        pick,
      );
      return Array.from({ length: 230 }, () => ({
        apiVersion: 'fission.io/v1',
        kind,
        metadata: { name: 'a' },
        spec: mutate(spec),
      }));
    });
    await install(before);
    const old = await answers(resources);
    await install(after);
    const now = await answers(resources);
    await expectAgreement(resources, now, { crds: [fissionFolder('1.25')] });

    const { found } = await findingsFor(resources, { from: 'fission@1.24', to: 'fission@1.25' });
    const newlyRefused = [...resources.keys()].filter((index) => now[index].isRefused && !old[index].isRefused);
    const missed = newlyRefused.filter((index) => !found[index].some(({ status }) => status === 'rejected'));
    expect(newlyRefused.length).toBeGreaterThan(300);
    expect(missed.map((index) => `${JSON.stringify(resources[index].spec)} ${now[index].message}`)).toEqual([]);
  });
});
