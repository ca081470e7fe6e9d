import { describe, expect, test } from 'vitest';
import { changes, plan, UsageError } from '../src/index.ts';
import { CLEAN, CRON_JOB, deployment, object, podTemplate } from './support/objects.ts';
import { cli, folder, slug } from './support/project.ts';

const planOf = (content, from, to) => plan({ paths: ['a.yaml'], cwd: folder({ 'a.yaml': content }), from, to });
const hops = ({ steps }) => steps.map(({ product, to }) => `${product}@${to}`);
const running = (image) => deployment(podTemplate({ containers: [{ name: 'app', image }] }));

describe('a plan', () => {
  test('puts a fix before the step that needs it, and says when it is first possible', async () => {
    const { steps } = await planOf(CRON_JOB, '1.19', '1.25');
    expect(steps.map(({ before }) => before.tasks.length)).toEqual([0, 0, 0, 0, 0, 1]);
    expect(steps[5]).toMatchObject({
      endOfLife: '2023-10-28',
      before: {
        tasks: [{ id: 'kubernetes/batch-v1beta1-cronjob', how: 'safe', earliestStep: 3 }],
        commands: [['seaworthy', 'fix', 'a.yaml', '--from', '1.24', '--to', '1.25']],
      },
    });
  });

  test('leaves to a person what has no fix', async () => {
    const { steps } = await planOf(object('policy/v1beta1', 'PodSecurityPolicy', { spec: {} }), '1.24', '1.25');
    expect(steps[0].before).toMatchObject({ tasks: [{ how: 'manual' }], commands: [] });
  });

  test('takes TKE two minors at a time', async () => {
    expect(hops(await planOf(CLEAN, 'tke@1.14', 'tke@1.20'))).toEqual(['tke@1.16', 'tke@1.18', 'tke@1.20']);
  });

  test("moves an add-on only once the cluster is new enough, in the add-on's own order", async () => {
    const result = await planOf(CLEAN, ['1.30', 'fission@1.24'], ['1.33', 'fission@1.25']);
    expect(hops(result).indexOf('fission@1.25')).toBeGreaterThan(hops(result).indexOf('kubernetes@1.32'));
    expect(result.steps.find(({ product }) => product === 'fission').order.join()).toMatch(/CRDs.*CLI.*helm upgrade/);
    expect(result.conflicts).toEqual([]);
  });

  test('moves an add-on that it finds in the input before the cluster outgrows it', async () => {
    const result = await planOf(running('quay.io/jetstack/cert-manager-controller:v1.5.0'), '1.22', '1.23');
    expect(hops(result)).toEqual(['cert-manager@1.6', 'cert-manager@1.7', 'kubernetes@1.23']);
  });

  test('says why no order exists', async () => {
    const cwd = folder({ 'a.yaml': CLEAN });
    const args = ['plan', '.', '--from=1.28', '--to=1.29', '--from=fission@1.24', '--to=fission@1.25'];
    expect(cli(args, { cwd })).toMatchObject({ status: 1, stdout: expect.stringMatching(/Fission 1\.25.*1\.32/) });
  });

  test('has check boxes in Markdown, and quotes its commands for a shell', () => {
    const { stdout } = cli(['plan', "$(a) b's", '--from=1.24', '--to=1.25', '-o', 'markdown'], {
      cwd: folder({ "$(a) b's/a.yaml": CRON_JOB }),
    });
    expect(stdout).toMatch(/^- \[ \] .*CronJob/m);
    expect(stdout).toContain(`seaworthy fix '$(a) b'\\''s' --from 1.24`);
  });
});

describe('the changes of a span', () => {
  test('start with what breaks, and each has a source', async () => {
    const { changes: notes } = await changes({ from: 'tke@1.10', to: 'tke@1.20' });
    expect([...new Set(notes.map(({ severity }) => severity))]).toEqual(['error', 'warning', 'info']);
    expect(notes.filter(({ sources }) => sources.length === 0)).toEqual([]);
    expect(notes.find((note) => slug(note) === 'extensions-v1beta1-deployment').severity).toBe('error');
    expect(notes.find((note) => slug(note) === 'feature-csi').severity).toBe('info');
    expect(notes.find((note) => slug(note) === 'extensions-v1beta1-ingress').severity).toBe('warning');
  });

  test('are only those of the span, the component and the kind of input', async () => {
    const { changes: notes } = await changes({ from: '1.23', to: '1.24', components: ['kubelet'], inputs: ['flags'] });
    expect(notes.map(slug)).toContain('kubelet-flag-network-plugin');
    expect(notes.filter(({ release, components }) => release !== '1.24' || !components.includes('kubelet'))).toEqual(
      [],
    );
    await expect(changes({ to: '1.24', components: ['kublet'] })).rejects.toThrow(UsageError);
  });
});
