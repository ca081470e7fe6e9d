import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { CRON_JOB } from '../support/objects.ts';
import { CLI, folder, read } from '../support/project.ts';
import { pathWithTools, toolFolder } from '../support/real.ts';

const ACTION = readFileSync('action.yml', 'utf8');

test('actionlint takes the Action, and the workflow in the manual', () => {
  const [, workflow] = /```yaml\n(on:.*?)```/s.exec(readFileSync('docs/ci.md', 'utf8'));
  const lint = (text) => {
    const cwd = folder({ '.git/HEAD': '', 'action/action.yml': ACTION, '.github/workflows/a.yml': text });
    return spawnSync(join(toolFolder('actionlint'), 'actionlint'), [], { cwd, encoding: 'utf8' }).stdout;
  };
  const local = workflow.replace(/\S+\/seaworthy@\S+/, './action');
  expect(lint(local)).toBe('');
  expect(lint(local.replace('paths:', 'files:'))).toContain('input "files" is not defined');
});

test("the Action's step writes its reports before it fails, and its inputs stay text", () => {
  const cwd = folder({ 'my app/a.yaml': CRON_JOB, summary: 'earlier\n' });
  const env = {
    ...{
      PATH: process.env.PATH,
      GITHUB_ACTION_PATH: resolve('.'),
      GITHUB_STEP_SUMMARY: join(cwd, 'summary'),
      RUNNER_TEMP: cwd,
    },
    ...{ PATHS: 'my app\n', FROM: '', TO: '1.25\nfission@1.25', FAIL_ON: 'error', SARIF: '$(a).sarif' },
  };
  const { run } = yaml.load(ACTION).runs.steps.at(-1);
  const { status, stdout } = spawnSync('bash', ['-eo', 'pipefail', '-c', run], { cwd, env, encoding: 'utf8' });
  expect([status, stdout]).toEqual([1, expect.stringContaining('::error file=my app/a.yaml,line=1')]);
  expect(read(cwd, 'summary')).toMatch(/^earlier\n.*not ready/s);
  expect(JSON.parse(read(cwd, '$(a).sarif')).version).toBe('2.1.0');
});

test('kubectl runs it as a plugin', () => {
  const cwd = folder();
  symlinkSync(CLI, join(cwd, 'kubectl-seaworthy'));
  const env = { PATH: cwd + delimiter + pathWithTools('1.34'), KUBECONFIG: '/dev/null' };
  expect(execFileSync('kubectl', ['seaworthy', '--help'], { env, encoding: 'utf8' })).toContain(
    'Usage: kubectl seaworthy',
  );
});
