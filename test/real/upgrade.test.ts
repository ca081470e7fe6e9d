import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chart, POLICY } from '../support/charts.ts';
import { CLEAN, CRON_JOB } from '../support/objects.ts';
import { cli, folder } from '../support/project.ts';
import { apiserver, helmFolder, useServer } from '../support/real.ts';

const asHook = (text) => text.replace(/name: (\w+)/, 'name: last-$1\n  annotations: { helm.sh/hook: pre-delete }');

describe.each([
  [3, 'secret'],
  [4, 'configmap'],
])('a cluster that goes from 1.24 to 1.25, with Helm %i and the %s driver', (major, driver) => {
  const server = useServer('1.24');

  test('breaks as predicted, and works again after `repair-release`', async () => {
    const cwd = folder({
      ...chart({ 'psp.yaml': POLICY, 'job.yaml': CRON_JOB }, { at: 'old/' }),
      ...chart({ 'job.yaml': CRON_JOB.replace('v1beta1', 'v1') }, { at: 'new/' }),
      ...chart({ 'job.yaml': asHook(CRON_JOB), 'psp.yaml': asHook(POLICY), 'settings.yaml': CLEAN }, { at: 'hooked/' }),
    });
    const env = { ...process.env, HELM_DRIVER: driver };
    const run = (program, ...args) =>
      spawnSync(program, [...args, '--kubeconfig', server.kubeconfig], { cwd, env, encoding: 'utf8' });
    const helm = (...args) => run(join(helmFolder(major), 'helm'), ...args);
    const seaworthy = (...args) => cli([...args, '--kubeconfig', server.kubeconfig], { cwd });
    const errors = (...args) =>
      JSON.parse(seaworthy('check', '--cluster', '-o', 'json', ...args).stdout)
        .findings.filter(({ severity }) => severity === 'error')
        .map(({ subject, release }) => `${subject}${release ? `: ${release.breaks}` : ''}`);

    expect(helm('install', 'shop', 'old', '--set', 'password=hunter2').status).toBe(0);
    expect(helm('install', 'hooked', 'hooked').status).toBe(0);
    expect(errors().sort()).toEqual([
      ...Array(2).fill('Helm release hooked: uninstall'),
      ...Array(2).fill('Helm release shop: upgrade,uninstall,rollback'),
      'PodSecurityPolicy strict',
    ]);
    expect(seaworthy('repair-release', 'shop')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Nothing to repair'),
    });

    await server.start('1.25');
    const isStuck = () => helm('upgrade', 'shop', 'new').stderr.includes('no matches for kind');
    const dryRun = seaworthy('repair-release', 'shop');
    expect(dryRun).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/PodSecurityPolicy strict: drop.*convert to batch\/v1/s),
    });
    expect(seaworthy('repair-release', 'shop', '--apply', '--backup', 'old/Chart.yaml').status).toBe(2);
    expect(isStuck()).toBe(true);

    const applied = seaworthy('repair-release', 'shop', '--apply');
    expect(applied.status).toBe(0);
    expect(dryRun.stdout + applied.stdout).not.toContain('hunter2');
    const backup = readdirSync(cwd).find((name) => name.endsWith('.backup.yaml'));
    expect(statSync(join(cwd, backup)).mode & 0o777).toBe(0o600);
    expect(run(join(apiserver('bin', '1.25'), 'kubectl'), 'replace', '-f', backup).status).toBe(0);
    expect(isStuck()).toBe(true);

    expect(seaworthy('repair-release', 'shop', '--apply', '--backup', 'again.yaml').status).toBe(0);
    expect(helm('get', 'values', 'shop').stdout).toContain('hunter2');
    expect(helm('upgrade', 'shop', 'new')).toMatchObject({ status: 0 });
    expect(helm('rollback', 'shop', '1')).toMatchObject({ status: 0 });

    expect(helm('uninstall', 'hooked').stderr).toContain('no matches for kind');
    expect(seaworthy('repair-release', 'hooked', '--apply').status).toBe(0);
    expect(helm('uninstall', 'hooked')).toMatchObject({ status: 0 });
    expect(errors('--to', '1.25')).toEqual([]);
  });
});
