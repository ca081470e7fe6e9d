import { describe, expect, test } from 'vitest';
import { encodeRelease } from '../src/readers/helm/stored-release.ts';
import { CLEAN, CRON_JOB, deployment, object, podTemplate } from './support/objects.ts';
import { asYaml, blocking, checkFiles, checkText, fixText } from './support/project.ts';

const UPGRADE = { from: '1.24', to: '1.25' };
const list = (...items) => ({ apiVersion: 'v1', kind: 'List', items });
const stored = (value, metadata = {}) => ({ ...value, metadata: { ...value.metadata, uid: value.kind, ...metadata } });
const wrote = (manager, apiVersion, time = '2022-01-01T00:00:00Z') => ({
  manager,
  apiVersion,
  time,
  operation: 'Update',
});

describe('a saved object', () => {
  const cronJob = (apiVersion, ...managedFields) => list(stored(object(apiVersion, 'CronJob'), { managedFields }));

  test.each([
    ['an old writer', cronJob('batch/v1', wrote('deployer', 'batch/v1beta1')), [['warning', 'deployer']]],
    ['an old version, and a current writer', cronJob('batch/v1beta1', wrote('deployer', 'batch/v1')), []],
    [
      'a writer that has moved on',
      cronJob('batch/v1', wrote('a', 'batch/v1beta1'), wrote('a', 'batch/v1', '2022-02-01T00:00:00Z')),
      [],
    ],
    ['the controller manager as writer', cronJob('batch/v1', wrote('kube-controller-manager', 'batch/v1beta1')), []],
    ['one old edit', cronJob('batch/v1', wrote('kubectl-edit', 'batch/v1beta1')), [['info', 'kubectl-edit']]],
  ])('with %s', async (_, dump, expected) => {
    const { findings } = await checkText(dump, UPGRADE);
    expect(findings.map(({ severity, writer }) => [severity, writer?.manager])).toEqual(expected);
  });

  test('names the file that it was applied from, and shows nothing else of it', async () => {
    const applied = JSON.stringify({ apiVersion: 'batch/v1beta1', kind: 'CronJob', password: 'hunter2' });
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': applied };
    const report = await checkText(stored(object('batch/v1', 'CronJob'), { annotations }), UPGRADE);
    expect(report.findings).toMatchObject([{ writer: { manager: 'kubectl-client-side-apply' } }]);
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });

  test('of a kind with no successor is an error, unless it is the provider’s', async () => {
    const policy = (name) => stored(object('policy/v1beta1', 'PodSecurityPolicy'), { name, uid: name });
    const { findings } = await checkText(list(policy('ours'), policy('eks.privileged')), UPGRADE);
    expect(findings.map(({ severity }) => severity)).toEqual(['error', 'info']);
  });

  test('speaks for its ReplicaSet and pods', async () => {
    const template = podTemplate({ volumes: [{ name: 'a', flocker: {} }] });
    const ownedBy = (uid) => ({ ownerReferences: [{ apiVersion: 'apps/v1', kind: uid, uid, controller: true }] });
    const dump = list(
      stored(object('v1', 'Pod', template), ownedBy('ReplicaSet')),
      stored({ ...deployment(template), kind: 'ReplicaSet' }, ownedBy('Deployment')),
      stored(deployment(template)),
    );
    expect((await checkText(dump, UPGRADE)).findings).toMatchObject([{ subject: 'Deployment web' }]);
  });
});

describe('a stored Helm release', () => {
  const holder = (version, status, manifest, { kind = 'Secret', namespace = 'shop', hooks = [] } = {}) =>
    object('v1', kind, {
      metadata: { name: `sh.helm.release.v1.app.v${version}`, namespace, labels: { owner: 'helm' } },
      data: {
        release: encodeRelease(
          { name: 'app', version, info: { status }, manifest, hooks, config: { a: 'hunter2' } },
          kind,
        ),
      },
    });
  const hook = (event) => ({ hooks: [{ events: [event], manifest: CRON_JOB }] });
  const KEPT = CRON_JOB.replace('name: nightly', 'name: nightly\n  annotations: { helm.sh/resource-policy: keep }');

  test.each([
    ['deployed', [holder(1, 'deployed', CRON_JOB)], ['error upgrade,uninstall,rollback']],
    [
      'in a ConfigMap, with CRLF',
      [holder(1, 'deployed', CRON_JOB.replaceAll('\n', '\r\n'), { kind: 'ConfigMap' })],
      ['error upgrade,uninstall,rollback'],
    ],
    ['the only revision, failed', [holder(1, 'failed', CRON_JOB)], ['error upgrade,uninstall,rollback']],
    [
      'before a clean one that failed',
      [holder(1, 'deployed', CRON_JOB), holder(2, 'failed', CLEAN)],
      ['error upgrade,rollback'],
    ],
    [
      'failed, after a clean one',
      [holder(1, 'deployed', CLEAN), holder(2, 'failed', CRON_JOB)],
      ['error uninstall,rollback'],
    ],
    [
      'superseded twice',
      [holder(9, 'superseded', CRON_JOB), holder(8, 'superseded', CRON_JOB), holder(10, 'deployed', CLEAN)],
      ['warning rollback'],
    ],
    ['uninstalled', [holder(1, 'uninstalled', CRON_JOB)], ['warning rollback']],
    ['kept on uninstall', [holder(1, 'deployed', KEPT)], ['error upgrade,rollback']],
    ['a pre-delete hook', [holder(1, 'deployed', CLEAN, hook('pre-delete'))], ['error uninstall']],
    ['an install hook', [holder(1, 'deployed', CLEAN, hook('pre-install'))], []],
    [
      'a namesake elsewhere',
      [holder(1, 'deployed', CRON_JOB), holder(2, 'deployed', CLEAN, { namespace: 'other' })],
      ['error upgrade,uninstall,rollback'],
    ],
  ])('with the old API %s', async (_, holders, expected) => {
    const report = await checkText(list(...holders), UPGRADE);
    expect(report.findings.map(({ severity, release }) => `${severity} ${release.breaks}`)).toEqual(expected);
    expect(JSON.stringify(report)).not.toMatch(/hunter2|SDRzSU|H4sI/);
  });

  test('is judged with revisions in other files', async () => {
    const report = await checkFiles(
      { 'a.yaml': holder(1, 'superseded', CRON_JOB), 'b.yaml': holder(2, 'deployed', CLEAN) },
      UPGRADE,
    );
    expect(report.findings).toMatchObject([{ severity: 'warning' }]);
  });

  test('that was redacted is a gap', async () => {
    expect(
      blocking(await checkText({ ...holder(1, 'deployed', CLEAN), data: { release: 'MTIzIGJ5dGVz' } })),
    ).toHaveLength(1);
  });

  test('is not edited by `fix`', async () => {
    const text = asYaml(holder(1, 'deployed', CRON_JOB));
    expect((await fixText(text, { unsafe: true })).text).toBe(text);
  });
});

test('the metric is a warning only where the garbage collector cannot account for it', async () => {
  const sample = (group, resource) =>
    `apiserver_requested_deprecated_apis{group="${group}",removed_release="1.25",resource="${resource}",subresource="",version="v1beta1"} 1\n`;
  const { findings } = await checkText(sample('batch', 'cronjobs') + sample('policy', 'podsecuritypolicies'), UPGRADE);
  expect(findings.map(({ severity, location }) => [severity, location.line])).toEqual([
    ['warning', 1],
    ['info', 2],
  ]);
});
