import { describe, expect, test } from 'vitest';
import { check, merge } from '../src/index.ts';
import { CLEAN, CRON_JOB, object, oldCrd } from './support/objects.ts';
import { checkText, cli, folder } from './support/project.ts';

const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object' } } } };
const versions = [{ name: 'v1', served: true, storage: true, schema }];
const { group, names } = oldCrd().spec;
const FILES = {
  'crd.yaml': {
    ...oldCrd(),
    apiVersion: 'apiextensions.k8s.io/v1',
    spec: { group, names, scope: 'Namespaced', versions },
  },
  'broken.yaml': 'apiVersion: v1\nkind: Pod\nspec: [',
  'accepted.yaml': `# seaworthy: ignore-error[batch-v1beta1-cronjob] old\n# seaworthy: ignore-error[other] unused\n${CRON_JOB}`,
  'run.sh': 'kubectl version --short\n',
  ...Object.fromEntries(
    [1, 2, 3, 4, 5].flatMap((index) => [
      [`widget-${index}.yaml`, object('example.com/v1', 'Kwidgets', { spec: { size: index } })],
      [`other-${index}.yaml`, [object('other.example.com/v1', 'Gadget'), object('batch/v1beta1', 'CronJob')]],
    ]),
  ),
};

const mergeAll = (reports) =>
  merge({
    reports: reports.map((_, index) => `${index}.json`),
    cwd: folder(Object.fromEntries(reports.map((report, index) => [`${index}.json`, JSON.stringify(report)]))),
  });

describe('shards', () => {
  const shardsOf = (cwd, count, to = '1.34') =>
    Promise.all(
      Array.from({ length: count }, (_, index) => check({ paths: ['.'], cwd, to, shard: { index: index + 1, count } })),
    );

  test.each([1, 2, 3, 20])('merge into the whole report, with joins across files, when there are %i', async (count) => {
    const cwd = folder(FILES);
    const whole = await check({ paths: ['.'], cwd, to: '1.34' });
    expect(whole.findings.filter(({ id }) => id.includes('prun')).length).toBeGreaterThan(0);
    expect(JSON.stringify(await mergeAll((await shardsOf(cwd, count)).reverse()))).toBe(JSON.stringify(whole));
  });

  test('are refused if one is missing, repeated, or from another run', async () => {
    const cwd = folder(FILES);
    const [first, second] = await shardsOf(cwd, 2);
    await expect(mergeAll([first])).rejects.toThrow('shard 2 of 2 is missing');
    await expect(mergeAll([first, second, second])).rejects.toThrow('twice');
    await expect(mergeAll([first, (await shardsOf(cwd, 2, '1.33'))[1]])).rejects.toThrow('targets differ');
    await expect(mergeAll([first, (await shardsOf(folder({ 'a.yaml': CLEAN }), 2))[1]])).rejects.toThrow(
      'different files',
    );
    expect(cli(['check', '.', '--shard=3/2'], { cwd }).status).toBe(2);
  });
});

test('whole reports merge into a fleet, each with its own target', async () => {
  const { fleet } = await mergeAll(
    await Promise.all(['1.20', '1.25', '1.26'].map((to) => checkText(CRON_JOB, { to }))),
  );
  expect(fleet.members.map(({ name, errors }) => `${name} ${errors}`).sort()).toEqual([
    '0.json 0',
    '1.json 1',
    '2.json 1',
  ]);
  expect(fleet.blockers).toEqual([
    { id: 'kubernetes/batch-v1beta1-cronjob', members: ['1.json', '2.json'], errors: 2 },
  ]);
});

test('a file that is no report is named', async () => {
  await expect(mergeAll([{ schema: 2 }])).rejects.toThrow('0.json is not a report');
});

test('a damaged report is refused, and not taken for a clean one', async () => {
  const report = await checkText(CRON_JOB);
  report.findings[0].severity = 'Error';
  await expect(mergeAll([report])).rejects.toThrow('0.json: findings.0.severity');
});
