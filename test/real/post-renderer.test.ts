import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CRON_JOB } from '../support/objects.ts';
import { CLI, folder } from '../support/project.ts';
import { helmFolder } from '../support/real.ts';

test.each([
  [3, ['fix', '-', '--fail-on=never', '--to=1.25']],
  [4, ['--to=1.25']],
])('`fix -` is a post-renderer for Helm %i', (major, args) => {
  const cwd = folder({ 'Chart.yaml': 'apiVersion: v2\nname: web\nversion: 1.0.0\n', 'templates/job.yaml': CRON_JOB });
  const home = folder();
  symlinkSync(CLI, join(home, 'seaworthy'));
  const env = {
    HOME: home,
    KUBECONFIG: '/dev/null',
    PATH: [helmFolder(major), home, process.env.PATH].join(delimiter),
  };
  const helm = (...words) => execFileSync('helm', words, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  if (major === 4) helm('plugin', 'install', resolve('helm-plugin'));
  const rendered = helm(
    'template',
    '.',
    '--post-renderer',
    'seaworthy',
    ...args.map((arg) => `--post-renderer-args=${arg}`),
  );
  expect(rendered).toContain('apiVersion: batch/v1\nkind: CronJob');
});
