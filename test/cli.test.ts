import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { CLEAN, CRON_JOB } from './support/objects.ts';
import { cli, folder, read } from './support/project.ts';

const BROKEN = 'apiVersion: v1\nkind: Pod\nmetadata: [\n';
const FIXED = CRON_JOB.replace('v1beta1', 'v1');

test.each([
  [0, CLEAN, '--to 1.25'],
  [1, CRON_JOB, '--to 1.25'],
  [0, CRON_JOB, '--to 1.24'],
  [1, CRON_JOB, '--to 1.24 --fail-on warning'],
  [0, CRON_JOB, '--to 1.25 --fail-on never'],
  [3, BROKEN, '--to 1.25'],
  [0, BROKEN, '--to 1.25 --allow-gaps'],
  [1, `${BROKEN}---\n${CRON_JOB}`, '--to 1.25 --format json'],
  [3, CLEAN, '--to 1.99'],
])('check exits %i for case %#', (status, input, flags) => {
  expect(cli(['check', '-', ...flags.split(' ')], { input }).status).toBe(status);
});

test.each([
  ['check missing.yaml', 'cannot read missing.yaml: no such file'],
  ['check . --from 1.25 --to 1.20', 'downgrade'],
  ['check . --to nothing@1.2', 'unknown product'],
  ['check . --format xml', 'Allowed choices'],
  ['chek .', 'Did you mean check'],
  ['explain secomp-annotation', 'did you mean `kubernetes/seccomp-annotation`'],
  ['fix . --only nothing-at-all', 'no change has the id'],
])('`%s` exits 2 and names the cause', (args, cause) => {
  const { status, stdout, stderr } = cli(args.split(' '), { cwd: folder() });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe('output', () => {
  test.each(['text', 'short'])('in the %s format', async (format) => {
    const { stdout } = cli(['check', 'examples', '--from', '1.21', '--to', '1.34', '--format', format]);
    await expect(stdout).toMatchFileSnapshot(`snapshots/examples.${format}.txt`);
  });

  test('of a thousand like findings is one paragraph', () => {
    const { stdout } = cli(['check', '-', '--to', '1.25'], { input: Array(1000).fill(CRON_JOB).join('---\n') });
    expect(stdout.split('\n').length).toBeLessThan(20);
    expect(stdout).toContain('996 more');
  });

  test('never says ready over a blocking gap', () => {
    expect(cli(['check', '-'], { input: `${CLEAN}---\n${BROKEN}` }).stdout).toContain(': not fully checked.');
  });

  test.each([
    [false, [], {}],
    [true, [], { FORCE_COLOR: '1' }],
    [false, [], { FORCE_COLOR: '1', NO_COLOR: '1' }],
    [true, ['--color', 'always'], { NO_COLOR: '1' }],
  ])('has colour (%s) with %j and %j', (hasColour, flags, env) => {
    expect(cli(['check', '-', ...flags], { input: CRON_JOB, env }).stdout.includes('\x1b[')).toBe(hasColour);
  });

  test.each(['text', 'short', 'json'])('keeps names from steering the terminal or CI, as %s', (format) => {
    const cwd = folder({ '::error::a.yaml': CRON_JOB.replace('nightly', '"a\\e[2J\\n::stop\\u202e"') });
    const { stdout } = cli(['check', '.', '--format', format], { cwd });
    expect(stdout).toContain('a\\u001b[2J');
    for (const steering of ['\x1b', '\u202e', '\n::']) expect(`\n${stdout}`).not.toContain(steering);
  });
});

test('the saved bytecode is taken', () => {
  const program = `const { readFileSync } = require('fs');
    const script = new (require('vm').Script)(readFileSync('dist/program.cjs', 'utf8'), { cachedData: readFileSync('dist/program.cache') });
    console.log(script.cachedDataRejected);`;
  expect(execFileSync(process.execPath, ['-e', program], { encoding: 'utf8' })).toBe('false\n');
});

test('explain prints the page of a change', () => {
  const { stdout } = cli(['explain', 'kubernetes/seccomp-annotation']);
  expect(stdout).toMatch(/from 1\.27 +gives the pod no profile/);
  expect(stdout).toContain('https://github.com/kubernetes/kubernetes/pull/114947');
});

describe('fix', () => {
  test('--diff prints a patch that git takes, and writes nothing', () => {
    const files = { 'a b.yaml': CRON_JOB.replaceAll('\n', '\r\n'), 'sub/"c".yaml': `\uFEFF${CRON_JOB.trimEnd()}` };
    const cwd = folder(files);
    const { status, stdout } = cli(['fix', '.', '--to', '1.25', '--diff'], { cwd });
    expect(status).toBe(1);
    for (const [name, text] of Object.entries(files)) expect(read(cwd, name)).toBe(text);
    execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd, input: stdout });
    for (const [name, text] of Object.entries(files)) expect(read(cwd, name)).toBe(text.replace('v1beta1', 'v1'));
    expect(cli(['fix', '.', '--to', '1.25', '--diff'], { cwd })).toMatchObject({ status: 0, stdout: '' });
  });

  test('filters standard input, and passes on what it cannot read', () => {
    const { status, stdout, stderr } = cli(['fix', '-', '--to', '1.25'], { input: `${CRON_JOB}---\n${BROKEN}` });
    expect({ status, stdout }).toEqual({ status: 3, stdout: `${FIXED}---\n${BROKEN}` });
    expect(stderr).toContain('Made 1 fix in 1 file. The result needs Kubernetes 1.21 or later.');
  });
});
