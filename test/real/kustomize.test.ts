import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { join } from 'node:path';
import yaml from 'js-yaml';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { fix } from '../../src/index.ts';
import { listen } from '../support/loopback.ts';
import { CRON_JOB, object, podTemplate } from '../support/objects.ts';
import { blocking, checkFiles, folder, places, read, slugs } from '../support/project.ts';
import { apiserver } from '../support/real.ts';

const TO = { to: '1.25' };
const SUSPEND = '- op: add\n  path: /spec/suspend\n  value: true\n';
const BASE = { 'base/kustomization.yaml': { resources: ['job.yaml'] }, 'base/job.yaml': CRON_JOB };
const overlay = (fields) => ({ resources: ['../base'], ...fields });
const target = (version) => ({ group: 'batch', version, kind: 'CronJob', name: 'nightly' });

const built = (cwd, name) =>
  yaml.load(
    execFileSync(join(apiserver('tools'), 'kustomize'), ['build', name], { cwd, encoding: 'utf8', stdio: 'pipe' }),
  );

async function fixFiles(files, options = {}) {
  const cwd = folder(files);
  return { cwd, ...(await fix({ paths: ['.'], cwd, ...TO, ...options })) };
}

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ['kustomize', () => apiserver('tools')],
  ['kubectl', () => apiserver('bin', '1.34')],
])('built by %s', (_, path) => {
  let tools = '';
  beforeEach(() => {
    tools = path();
  });
  const withTools = async (work) => {
    vi.stubEnv('PATH', tools);
    return work().finally(() => vi.unstubAllEnvs());
  };
  const checked = (files, options) => withTools(() => checkFiles(files, { ...TO, ...options }));
  const fixed = (files, options) => withTools(() => fixFiles(files, options));

  test('a finding is reported once, at the file that it comes from', async () => {
    const volume = {
      spec: { jobTemplate: { spec: { template: { spec: { volumes: [{ name: 'a', flocker: {} }] } } } } },
    };
    const report = await checked({
      ...BASE,
      'a/kustomization.yaml': overlay({}),
      'b/kustomization.yaml': overlay({ patches: [{ path: 'volume.yaml' }] }),
      'b/volume.yaml': object('batch/v1beta1', 'CronJob', { metadata: { name: 'nightly' }, ...volume }),
    });
    expect([places(report), report.gaps]).toEqual([['b/volume.yaml:12', 'base/job.yaml:1'], []]);
  });

  test('what an overlay mends is not reported', async () => {
    const patch = '- op: replace\n  path: /apiVersion\n  value: batch/v1\n';
    const report = await checked({
      ...BASE,
      'a/kustomization.yaml': overlay({ patches: [{ target: target('v1beta1'), patch }] }),
    });
    expect(report.findings).toEqual([]);
  });

  test('`fix` moves every kind of patch with the object', async () => {
    const merge = {
      apiVersion: 'batch/v1beta1',
      kind: 'CronJob',
      metadata: { name: 'nightly' },
      spec: { suspend: true },
    };
    const overlays = {
      a: { patches: [{ target: target('v1beta1'), patch: SUSPEND }] },
      b: { patchesJson6902: [{ target: target('v1beta1'), path: 'patch.yaml' }], namePrefix: 'b-' },
      c: { patchesStrategicMerge: ['patch.yaml'] },
      d: { patches: [{ patch: yaml.dump(merge) }] },
    };
    const files = Object.fromEntries(
      Object.entries(overlays).map(([name, own]) => [`${name}/kustomization.yaml`, overlay(own)]),
    );
    const { cwd, findings } = await fixed({ ...BASE, ...files, 'b/patch.yaml': SUSPEND, 'c/patch.yaml': merge });
    expect(findings).toEqual([]);
    for (const name of Object.keys(overlays))
      expect(built(cwd, name)).toMatchObject({ apiVersion: 'batch/v1', spec: { suspend: true } });
  });

  test('a JSON patch follows a field that moves', async () => {
    const { cwd } = await fixed({
      'ingress.yaml': object('extensions/v1beta1', 'Ingress', {
        spec: { backend: { serviceName: 'a', servicePort: 80 } },
      }),
      'kustomization.yaml': {
        resources: ['ingress.yaml'],
        patches: [
          { target: { kind: 'Ingress' }, patch: '- op: replace\n  path: /spec/backend/serviceName\n  value: b\n' },
        ],
      },
    });
    expect(built(cwd, '.').spec).toEqual({ defaultBackend: { service: { name: 'b', port: { number: 80 } } } });
  });

  test('a selector keeps the labels that the kustomization adds', async () => {
    const { cwd, findings } = await fixed({
      'web.yaml': object('extensions/v1beta1', 'Deployment', { spec: { template: podTemplate() } }),
      'kustomization.yaml': { resources: ['web.yaml'], commonLabels: { tier: 'shop' } },
    });
    expect([findings, built(cwd, '.').spec.selector]).toEqual([[], { matchLabels: { tier: 'shop' } }]);
  });

  test('an object whose name has a variable is traced to its own document', async () => {
    const jobs = [CRON_JOB.replace('v1beta1', 'v1'), CRON_JOB.replace('nightly', 'nightly-$(WHO)')].join('---\n');
    const vars = [{ name: 'WHO', objref: { apiVersion: 'batch/v1', kind: 'CronJob', name: 'nightly' } }];
    const report = await checked({
      'jobs.yaml': jobs,
      'names.yaml': { varReference: [{ path: 'metadata/name' }] },
      'kustomization.yaml': { resources: ['jobs.yaml'], vars, configurations: ['names.yaml'] },
    });
    expect(places(report)).toEqual(['jobs.yaml:16']);
  });

  test('a base outside the paths is not edited', async () => {
    const { cwd, findings } = await fixed({ ...BASE, 'a/kustomization.yaml': overlay({}) }, { paths: ['a'] });
    expect([read(cwd, 'base/job.yaml'), findings[0].fix.applicability]).toEqual([CRON_JOB, 'manual']);
  });

  test('a target that misses by its version is found, and revived only when told to', async () => {
    const files = {
      'job.yaml': CRON_JOB.replace('v1beta1', 'v1'),
      'kustomization.yaml': { resources: ['job.yaml'], patches: [{ target: target('v1beta1'), patch: SUSPEND }] },
    };
    expect(slugs(await fixed(files))).toEqual(['kustomize-target']);
    expect(built((await fixed(files, { unsafe: true })).cwd, '.').spec.suspend).toBe(true);
  });

  test('nothing remote is fetched, and the rest is checked', async () => {
    const asked = [];
    const port = await listen(createServer((request, response) => response.end(String(asked.push(request.url)))));
    const remote = `http://127.0.0.1:${port}/a.yaml`;
    const report = await checked({
      'job.yaml': CRON_JOB,
      'kustomization.yaml': { resources: [remote, 'job.yaml'], patches: [{ path: remote }] },
    });
    expect([asked, places(report), blocking(report).length]).toEqual([[], ['job.yaml:1'], 2]);
  });

  test('a build that fails shows no secret', async () => {
    const report = await checked({ 'kustomization.yaml': { secretGenerator: [{ name: 'a', literals: ['hunter2'] }] } });
    expect(blocking(report)).toHaveLength(1);
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });
});

test('with neither program, the files are read as they are, and not edited', async () => {
  vi.stubEnv('PATH', folder());
  const report = await fixFiles(BASE);
  expect([places(report), report.fixes, blocking(report).length]).toEqual([['base/job.yaml:1'], [], 1]);
});
