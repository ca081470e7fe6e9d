import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import { describe, expect, test } from 'vitest';
import { configFile } from '../src/knowledge/config-schema.ts';
import { CLEAN, CRON_JOB, object } from './support/objects.ts';
import { checkFiles, checkText, cli, fixText, folder, places, slugs } from './support/project.ts';

const ID = 'batch-v1beta1-cronjob';
const json = (args, cwd) => JSON.parse(cli([...args, '-o', 'json'], { cwd }).stdout);

describe.each([
  ['comment', (level) => ({ 'a.yaml': `# seaworthy: ignore-${level}[${ID}] retired in May\n${CRON_JOB}` })],
  [
    'annotation',
    (level) => {
      const annotations = { 'seaworthy/ignore': `ignore-${level}[${ID}] retired in May` };
      return { 'a.yaml': object('batch/v1beta1', 'CronJob', { metadata: { annotations } }) };
    },
  ],
  [
    'config',
    (severity) => ({
      'a.yaml': CRON_JOB,
      'seaworthy.yaml': { ignore: [{ id: ID, severity, paths: ['a.yaml'], reason: 'retired in May' }] },
    }),
  ],
])('an ignore by %s', (by, filesOf) => {
  const run = (level, to) => json(['check', '.', '--to', to], folder({ ...filesOf(level), 'b.yaml': CRON_JOB }));
  const files = ({ findings }) => findings.map(({ location }) => location.file);

  test('accepts a deprecation in its own place, until that is a break', () => {
    const report = run('warning', '1.24');
    expect(files(report)).toEqual(['b.yaml']);
    expect(report.ignored).toMatchObject([{ ignoredBy: { by, reason: 'retired in May' } }]);
    expect(files(run('warning', '1.25'))).toEqual(['a.yaml', 'b.yaml']);
  });

  test('accepts a break if it says so, and is reported where it accepts nothing', () => {
    expect(files(run('error', '1.25'))).toEqual(['b.yaml']);
    expect(run('error', '1.20').unusedIgnores).toMatchObject([{ by, id: ID }]);
  });
});

test('a comment needs a reason, covers one document, and keeps `fix` away', async () => {
  expect(slugs(await checkText(`# seaworthy: ignore-error[${ID}]\n${CRON_JOB}`))).toEqual([ID]);
  const accepted = `# seaworthy: ignore-error[${ID}] old cluster\n${CRON_JOB}`;
  expect(places(await checkText(`${accepted}---\n${CRON_JOB}`))).toEqual(['-:17']);
  expect((await fixText(accepted)).text).toBe(accepted);
});

test('a comment in a script covers the next command', async () => {
  const script =
    '# seaworthy: ignore-error[kubectl-version-flag-short] pinned\nkubectl version --short\nkubectl version --short\n';
  expect(places(await checkFiles({ 'a.sh': script }))).toEqual(['a.sh:3']);
});

test('a baseline fails only on what is new, though lines move, and on a warning that became an error', () => {
  const cwd = folder({ 'a.yaml': CRON_JOB });
  const status = (to, flag) => cli(['check', '.', '--to', to, '--fail-on=warning', flag], { cwd }).status;
  expect(status('1.24', '--write-baseline=base.json')).toBe(0);
  writeFileSync(join(cwd, 'a.yaml'), `${CLEAN}---\n${CRON_JOB}`);
  expect([status('1.24', '--baseline=base.json'), status('1.25', '--baseline=base.json')]).toEqual([0, 1]);
  writeFileSync(join(cwd, 'a.yaml'), CRON_JOB.replace('nightly', 'weekly'));
  expect(json(['check', '.', '--to', '1.24', '--baseline=base.json'], cwd)).toMatchObject({
    findings: [{ subject: 'CronJob weekly' }],
    unusedIgnores: [{ by: 'baseline' }],
  });
});

describe('seaworthy.yaml', () => {
  const config = { paths: ['deploy'], to: { kubernetes: '1.25', fission: '1.25' }, exclude: ['deploy/old/'] };

  test('is found from a folder below, its paths start at its own, and flags win', () => {
    const cwd = join(
      folder({ 'seaworthy.yaml': config, 'deploy/a.yaml': CRON_JOB, 'deploy/old/a.yaml': CRON_JOB }),
      'deploy',
    );
    expect(places(json(['check'], cwd))).toContain('a.yaml:1');
    expect(json(['check'], cwd).checked.objects).toBe(1);
    expect(json(['check', '--to', '1.33'], cwd).upgrade.to).toEqual({ kubernetes: '1.33', fission: '1.25' });
    expect(json(['check', '.', '--no-config'], cwd).checked.objects).toBe(2);
  });

  test.each([
    ['to: 1.30', /seaworthy\.yaml.*quoted version/],
    ['exlude: []', /seaworthy\.yaml.*exlude/],
    ['ignore: [{id: a}]', /seaworthy\.yaml.*reason/],
    ['format: 2', /reads format 1/],
    ['to: [', /seaworthy\.yaml/],
  ])('with `%s` is wrong usage', (text, message) => {
    const cwd = folder({ 'seaworthy.yaml': text, 'a.yaml': CLEAN });
    expect(cli(['check', '.'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  });

  test('has a JSON Schema that is up to date', async () => {
    await expect(`${JSON.stringify(toJsonSchema(configFile), null, 2)}\n`).toMatchFileSnapshot(
      '../seaworthy.schema.json',
    );
  });
});
