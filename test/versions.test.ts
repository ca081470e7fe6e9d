import { expect, test } from 'vitest';
import { createJob } from '../src/api/job.ts';
import { loadKnowledge } from '../src/api/knowledge.ts';
import { inspectAll } from '../src/engine/scan.ts';
import { UsageError } from '../src/index.ts';
import { CLEAN, CRON_JOB, deployment, podTemplate } from './support/objects.ts';
import { blocking, checkText, folder, slugs } from './support/project.ts';

test.each([
  '1.25',
  'v1.25',
  'v1.25.3',
  ' 1.25.x ',
  'v1.25.3-eks-036c24b',
  '1.25.3+k3s1',
  '1.25+',
  'k8s=v1.25.0',
  'Kubernetes@1.25',
])('%j is release 1.25', async (to) => {
  expect((await checkText(CLEAN, { to })).upgrade.to).toEqual({ kubernetes: '1.25' });
});

test.each([
  [{ to: 'latest' }, /not a version/],
  [{ to: '1.3' }, /if you meant 1\.30/],
  [{ to: 1.3 }, /must be a string/],
  [{ to: 'kubernets@1.25' }, /unknown product `kubernets`; did you mean `kubernetes`/],
  [{ from: '1.25', to: '1.24' }, /downgrade/],
  [{ to: ['1.25', '1.26'] }, /twice/],
])('%j is refused with its cause', async (options, cause) => {
  const error = await checkText(CLEAN, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(cause);
});

test('with no target the newest release is used, and the report says so', async () => {
  const { upgrade } = await checkText(CLEAN, { to: undefined });
  expect(upgrade).toMatchObject({ to: { kubernetes: '1.37' }, assumed: { to: ['kubernetes'] } });
});

test('a target past the knowledge is checked as far as known, and is a gap', async () => {
  const report = await checkText(CRON_JOB, { to: '1.45' });
  expect(slugs(report)).toEqual(['batch-v1beta1-cronjob']);
  expect(blocking(report)).toMatchObject([{ what: 'Kubernetes 1.45' }]);
});

test('a target that names only an add-on leaves Kubernetes unjudged', async () => {
  const { products, catalog } = loadKnowledge();
  const addOn = { name: 'widgets', title: 'Widgets', aliases: [], releases: ['2.0', '2.1'], changes: [] };
  const options = { paths: ['.'], cwd: folder({ 'a.yaml': CRON_JOB }), to: 'widgets@2.1' };
  const job = await createJob(options, { knowledge: { products: [...products, addOn], catalog } });
  const report = await inspectAll(job);
  expect(report.findings).toEqual([]);
  expect(report.gaps).toMatchObject([{ what: 'Kubernetes', blocking: false }]);
});

test.each([
  ['1.24', 'new'],
  ['1.30', 'already'],
  [undefined, 'unknown'],
])('from %s a break stays an error, with the timing %s', async (from, timing) => {
  expect((await checkText(CRON_JOB, { from })).findings).toMatchObject([{ severity: 'error', timing, since: '1.25' }]);
});

test('a change of behaviour is a warning only for the upgrade that crosses it', async () => {
  const containers = [{ name: 'app', image: 'x', livenessProbe: { exec: { command: ['true'] } } }];
  const warnings = async (from) =>
    (await checkText(deployment(podTemplate({ containers })), { from, to: '1.22' })).findings.filter(
      ({ severity }) => severity !== 'info',
    );
  expect(await warnings('1.19')).toMatchObject([{ id: 'kubernetes/exec-probe-timeout', status: 'changed' }]);
  expect(await warnings('1.20')).toEqual([]);
});
