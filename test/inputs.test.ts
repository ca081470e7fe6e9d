import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import yaml from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { check } from '../src/index.ts';
import { CLEAN, CRON_JOB, object } from './support/objects.ts';
import { blocking, checkFiles, checkText, folder, places, slugs } from './support/project.ts';

const cronJob = yaml.load(CRON_JOB);
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

describe('a file as users save it', () => {
  test.each([
    ['CRLF', CRON_JOB.replaceAll('\n', '\r\n')],
    ['a byte order mark', `\uFEFF${CRON_JOB}`],
    ['UTF-16 LE', utf16(CRON_JOB.replaceAll('\n', '\r\n'))],
    ['UTF-16 BE', utf16(CRON_JOB).swap16()],
    ['no last line break', CRON_JOB.trimEnd()],
    ['wide indentation', CRON_JOB.replace(/^ +/gm, '$&$&').replace('- name', '-   name')],
    ['empty documents after it', `${CRON_JOB}---\n---\n# end\n`],
  ])('gives the same report with %s', async (_, content) => {
    expect(await checkFiles({ 'a.yaml': content })).toEqual(await checkFiles({ 'a.yaml': CRON_JOB }));
  });

  test('names the cause when it is UTF-16 with no byte order mark', async () => {
    const report = await checkFiles({ 'a.yaml': Buffer.from(CRON_JOB, 'utf16le') });
    expect(blocking(report)).toMatchObject([{ reason: expect.stringContaining('UTF-16') }]);
  });
});

test('a finding has its exact place and its object', async () => {
  const { findings } = await checkFiles({
    'a/b.yml': `${CLEAN}---\n${CRON_JOB.replace('nightly', '$&\n  namespace: ops')}`,
  });
  expect(findings).toMatchObject([
    {
      location: { file: 'a/b.yml', line: 6, column: 13, endLine: 6, endColumn: 26 },
      object: { namespace: 'ops', apiVersion: 'batch/v1beta1', kind: 'CronJob', name: 'nightly' },
      subject: 'CronJob nightly',
      status: 'absent',
      bites: 'write',
      fix: { applicability: 'safe' },
    },
  ]);
});

test.each([
  ['JSON', JSON.stringify(cronJob, null, '\t')],
  ['a List', { apiVersion: 'v1', kind: 'List', items: [cronJob] }],
  ['nested Lists', { apiVersion: 'v1', kind: 'List', items: [{ apiVersion: 'v1', kind: 'List', items: [cronJob] }] }],
  ['a typed list', { apiVersion: 'batch/v1beta1', kind: 'CronJobList', items: [{ metadata: { name: 'a' } }] }],
  ['a JSON array', JSON.stringify([cronJob])],
  ['a merge key', 'kind: List\nx: &type {apiVersion: batch/v1beta1, kind: CronJob}\nitems:\n- <<: *type\n'],
])('an object is found in %s', async (_, content) => {
  expect(slugs(await checkText(content))).toEqual(['batch-v1beta1-cronjob']);
});

test('files that are not Kubernetes are passed over quietly', async () => {
  const report = await checkFiles({
    'a.yaml': CLEAN,
    'package.json': '{"name": "kind"}',
    'tsconfig.json': '{ // kind of JSON\n "a": [1,,] }',
    'skaffold.yaml': 'apiVersion: skaffold/v4beta1\nkind: Config\n',
    'ci.yml': 'on: push\njobs: {a: {name: "{{ kind }}"}}',
    'logo.png': Buffer.from([0x89, 0, 1]),
  });
  expect(report).toMatchObject({ findings: [], gaps: [], checked: { files: 1, objects: 1 } });
});

test('a broken document is a gap with its line, and hides no other', async () => {
  const report = await checkFiles({ 'a.yaml': `${CRON_JOB}---\nkind: Pod\nmetadata:\n\tname: x\n---\n${CRON_JOB}` });
  expect(places(report)).toEqual(['a.yaml:1', 'a.yaml:20']);
  expect(blocking(report)).toMatchObject([{ reason: expect.stringContaining('tab'), location: { line: 18 } }]);
});

test('input with no object is a gap, not a clean result', async () => {
  expect(blocking(await checkText('\n'))).toHaveLength(1);
});

describe('an unrendered template', () => {
  test('gives what its literal lines prove', async () => {
    const text = `{{- if .Values.on }}\n${CRON_JOB.replace('nightly', '{{ .Name }}-job\n{{ toYaml .x | indent 2 }}')}{{- end }}`;
    const report = await checkFiles({ 'job.yaml': text });
    expect(report.findings).toMatchObject([{ location: { line: 2 }, fix: { applicability: 'manual' } }]);
    expect(blocking(report)).toHaveLength(1);
  });

  test('proves nothing by a line that depends on the cluster', async () => {
    const choice =
      '{{- if .Capabilities.APIVersions.Has "batch/v1" }}\napiVersion: batch/v1\n{{- else }}\n$&\n{{- end }}';
    const report = await checkFiles({ 'job.yaml': CRON_JOB.replace(/apiVersion.*/, choice) });
    expect(report.findings).toEqual([]);
    expect(blocking(report)).toHaveLength(1);
  });
});

test.each([
  ['app.yaml', object('argoproj.io/v1alpha1', 'Application')],
  ['release.yaml', object('helm.toolkit.fluxcd.io/v2', 'HelmRelease')],
  ['helmfile.yaml', 'releases: [{name: web, chart: stable/web}]'],
  ['main.tf', 'resource "helm_release" "web" {}'],
])('what %s deploys is a gap that does not block', async (name, content) => {
  const { gaps } = await checkFiles({ [name]: content, 'clean.yaml': CLEAN });
  expect(gaps).toMatchObject([{ blocking: false, location: { file: name } }]);
});

describe('a folder', () => {
  const files = { 'a.yaml': CRON_JOB, 'out/b.yaml': CRON_JOB, 'sub/c.yaml': CRON_JOB, 'sub/D.yaml': CRON_JOB };

  test('is read as .gitignore says, the innermost one deciding', async () => {
    const ignores = { '.gitignore': 'out/\r\n[cD].yaml\r\nA.yaml', 'sub/.gitignore': '!c.yaml' };
    expect(places(await checkFiles({ ...files, ...ignores }))).toEqual(['a.yaml:1', 'sub/c.yaml:1']);
  });

  test('is read though ignored, if it is named', async () => {
    const report = await checkFiles({ ...files, '.git/HEAD': '', '.gitignore': 'out/' }, { paths: ['out'] });
    expect(places(report)).toEqual(['out/b.yaml:1']);
  });

  test('leaves out what is excluded', async () => {
    expect(places(await checkFiles(files, { exclude: ['sub/**', './a.yaml'] }))).toEqual(['out/b.yaml:1']);
  });

  test('with links reads each file once, and names a dead link', async () => {
    const cwd = folder({ 'sub/a.yaml': CRON_JOB });
    symlinkSync('..', join(cwd, 'sub/loop'));
    symlinkSync('sub/a.yaml', join(cwd, 'link.yaml'));
    symlinkSync('missing', join(cwd, 'dead.yaml'));
    const report = await check({ paths: ['.'], cwd });
    expect(places(report)).toEqual(['sub/a.yaml:1']);
    expect(blocking(report)).toMatchObject([{ what: 'dead.yaml' }]);
  });
});

test('no value of a Secret reaches a report', async () => {
  const secrets = [
    'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringdata: {a: hunter2}\nstringData: {b: hunter2, b: hunter2}',
    'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData: hunter2',
    'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  a: *hunter2',
    'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  a: "hunter2\\q',
    'apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  a: !hunter2!x y',
  ];
  const report = await checkText(secrets.join('\n---\n'));
  expect(report.findings.length + report.gaps.length).toBe(6);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});
