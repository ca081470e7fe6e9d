import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { rehearse } from '../../src/api/rehearse.ts';
import { CORPUS, verdicts } from '../support/corpus.ts';
import { listen } from '../support/loopback.ts';
import { CRON_JOB, deployment, object, oldCrd, podTemplate } from '../support/objects.ts';
import { CLI, cli, folder, read } from '../support/project.ts';
import { apiserver } from '../support/real.ts';

const binariesOf = (release) => [apiserver('bin', release), apiserver('tools')];
const rehearseIn = (cwd, to, options = {}) => rehearse({ paths: ['.'], cwd, to, binaries: binariesOf(to), ...options });
const remarks = ({ findings }) =>
  findings
    .filter(({ id }) => id.startsWith('rehearsal/'))
    .map(({ id, location }) => `${id} ${location.file}:${location.line}`);

test.each(['1.22', '1.34'])('the corpus gets the recorded verdicts of %s', async (release) => {
  const { findings } = await rehearseIn(CORPUS, release, { paths: [...new Set(verdicts().map(({ file }) => file))] });
  const refused = new Set(
    findings
      .filter(({ id }) => id === 'rehearsal/refused')
      .map(({ location }) => verdicts().findLast(({ file, line }) => file === location.file && line <= location.line)),
  );
  const judged = verdicts().filter((one) => one.verdicts[release].status !== 'custom');
  const wrong = judged.filter((one) => refused.has(one) !== (one.verdicts[release].status !== 'accepted'));
  expect(judged.length).toBeGreaterThan(2900);
  expect(wrong.map(({ file, line, kind }) => `${file}:${line} ${kind}`)).toEqual([]);
});

test('refusals, warnings and pruned fields are at their lines, and secret values are in none', async () => {
  const schema = {
    type: 'object',
    properties: { spec: { type: 'object', properties: { size: { type: 'integer' } } } },
  };
  const { version: _, ...spec } = oldCrd().spec;
  const versions = [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: schema } }];
  const cwd = folder({
    'crd.yaml': {
      ...oldCrd(),
      apiVersion: 'apiextensions.k8s.io/v1',
      spec: { ...spec, scope: 'Namespaced', versions },
    },
    'a.yaml': object('example.com/v1', 'Kwidgets', { spec: { size: 1, colour: 'red' } }),
    'b.yaml': deployment(podTemplate({ nodeSelector: { 'beta.kubernetes.io/os': 'linux' } })),
    'c.yaml': object('v1', 'Service', { spec: { ports: [{ port: 70_000, targetPort: 80 }] } }),
    'd.yaml': object('v1', 'Secret', {
      type: 'kubernetes.io/dockerconfigjson',
      stringData: { '.dockerconfigjson': 'MARKER' },
    }),
  });
  const report = await rehearseIn(cwd, '1.34');
  const lineOf = (file, text) =>
    read(cwd, file)
      .split('\n')
      .findIndex((line) => line.includes(text)) + 1;
  expect(remarks(report)).toEqual([
    `rehearsal/pruned a.yaml:${lineOf('a.yaml', 'colour')}`,
    `rehearsal/warned b.yaml:${lineOf('b.yaml', 'beta.')}`,
    `rehearsal/refused c.yaml:${lineOf('c.yaml', '70000')}`,
    expect.stringMatching(/^rehearsal\/refused d\.yaml/),
  ]);
  expect(JSON.stringify(report)).not.toContain('MARKER');
});

test('`fixed` sends what `fix` would leave, and writes nothing', async () => {
  const cwd = folder({ 'a.yaml': CRON_JOB });
  expect(remarks(await rehearseIn(cwd, '1.25'))).toEqual(['rehearsal/refused a.yaml:1']);
  expect(await rehearseIn(cwd, '1.25', { fixed: true })).toMatchObject({ findings: [], rehearsal: { objects: 1 } });
  expect(read(cwd, 'a.yaml')).toBe(CRON_JOB);
});

test('the server calls no address from the input', async () => {
  let calls = 0;
  const port = await listen(createServer((socket) => socket.destroy(void calls++)));
  const clientConfig = { url: `https://127.0.0.1:${port}/` };
  const rules = [{ apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: ['*'] }];
  const webhooks = [
    { name: 'a.example.com', clientConfig, rules, sideEffects: 'None', admissionReviewVersions: ['v1'] },
  ];
  const schema = { openAPIV3Schema: { type: 'object' } };
  const { group, names } = oldCrd().spec;
  const spec = {
    ...{ group, names, scope: 'Namespaced' },
    versions: ['v1', 'v2'].map((name) => ({ name, served: true, storage: name === 'v1', schema })),
    conversion: { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } },
  };
  const cwd = folder({
    'a.yaml': [
      object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', { webhooks }),
      { ...oldCrd(), apiVersion: 'apiextensions.k8s.io/v1', spec },
      object('example.com/v2', 'Kwidgets'),
      deployment(),
    ],
  });
  const report = await rehearseIn(cwd, '1.34');
  expect([remarks(report), report.rehearsal.objects, calls]).toEqual([[], 4, 0]);
});

test.each(['SIGINT', 'SIGTERM'])('%s leaves no process and no file', async (signal) => {
  const scratch = folder();
  const processes = () =>
    execFileSync('ps', ['-ww', '-eo', 'args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(scratch));
  const args = [
    'rehearse',
    join(CORPUS, 'helm-2019'),
    '--to',
    '1.34',
    ...binariesOf('1.34').map((one) => `--binaries=${one}`),
  ];
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...process.env, TMPDIR: scratch }, stdio: 'ignore' });
  await vi.waitFor(() => expect(processes()).toHaveLength(2), { timeout: 120_000, interval: 100 });
  child.kill(signal);
  await once(child, 'exit');
  await vi.waitFor(() => expect(processes()).toEqual([]), { timeout: 10_000 });
  expect(readdirSync(scratch)).toEqual([]);
});

test('with no binaries it says how to get them, and `--install` gets them', () => {
  const cwd = folder({ 'a.yaml': CRON_JOB });
  const run = (...flags) =>
    cli(['rehearse', '.', '--to', '1.34', ...flags], { cwd, env: { XDG_CACHE_HOME: join(cwd, '.cache') } });
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('--install') });
  expect(run('--install', '--exclude=.cache')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('kube-apiserver v1.34'),
  });
});
