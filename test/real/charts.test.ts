import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadKnowledge } from '../../src/api/knowledge.ts';
import { check, fix } from '../../src/index.ts';
import { servedVersions } from '../../src/readers/helm/capabilities.ts';
import { chart, POLICY } from '../support/charts.ts';
import { CLEAN, CRON_JOB } from '../support/objects.ts';
import { blocking, checkFiles, folder, places, read, slugs } from '../support/project.ts';
import { helmFolder, useServer } from '../support/real.ts';

const TO = { to: '1.25' };
const when = (condition, text) => `{{- if ${condition} }}\n${text}{{- end }}\n`;
const errors = (report) => places({ findings: report.findings.filter(({ severity }) => severity === 'error') });

const INGRESS = `apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: {{ .Release.Name }}
spec:
  rules:
    {{- range .Values.hosts }}
    - host: {{ . }}
      http:
        paths:
          - path: /
            backend:
              serviceName: {{ $.Release.Name }}
              servicePort: 80
    {{- end }}
`;

async function fixChart(files, options = {}) {
  const cwd = folder(files);
  return { cwd, ...(await fix({ paths: ['.'], cwd, ...TO, ...options })) };
}

afterEach(() => vi.unstubAllEnvs());

describe.each([3, 4])('with Helm %i', (major) => {
  beforeEach(() => {
    vi.stubEnv('PATH', helmFolder(major) + delimiter + process.env.PATH);
  });

  test("a chart and its subcharts see exactly the target's APIs", async () => {
    const guarded = { 'psp.yaml': when('.Capabilities.APIVersions.Has "policy/v1beta1"', POLICY) };
    const files = { ...chart(guarded), ...chart(guarded, { at: 'charts/db/' }) };
    expect(errors(await checkFiles(files, TO))).toEqual([]);
    const { findings } = await checkFiles(files, { to: '1.24' });
    expect(findings.map(({ severity, location }) => `${severity} ${location.file}:${location.line}`)).toEqual([
      'warning charts/db/templates/psp.yaml:2',
      'warning templates/psp.yaml:2',
    ]);
  });

  test('values, settings and further APIs reach the chart', async () => {
    const condition = 'or .Values.cron (.Capabilities.APIVersions.Has "example.com/v1")';
    const files = {
      ...chart({ 'job.yaml': when(condition, CRON_JOB) }),
      'prod.txt': Buffer.from('\uFEFFcron: true\r\n', 'utf16le'),
    };
    expect(errors(await checkFiles(files, TO))).toEqual([]);
    for (const given of [{ values: ['prod.txt'] }, { set: ['cron=true'] }, { apiVersions: ['example.com/v1'] }]) {
      expect(errors(await checkFiles(files, { ...TO, ...given }))).toEqual(['templates/job.yaml:2']);
    }
  });

  test('a template that these values leave out is a note, and is named as not checked', async () => {
    const report = await checkFiles(chart({ 'job.yaml': when('.Values.cron', CRON_JOB) }), TO);
    expect(report).toMatchObject({ findings: [{ severity: 'info' }], gaps: [{ blocking: false }] });
  });

  test('hooks and crds/ are read, also when the chart is packed', async () => {
    const hook = CRON_JOB.replace('name: nightly', 'name: nightly\n  annotations: { helm.sh/hook: pre-delete }');
    const cwd = folder({ ...chart({ 'hook.yaml': hook }, { at: 'shop/' }), 'shop/crds/old.yaml': POLICY });
    expect(errors(await check({ paths: ['shop'], cwd, ...TO }))).toEqual([
      'shop/crds/old.yaml:1',
      'shop/templates/hook.yaml:1',
    ]);
    execFileSync('helm', ['package', 'shop'], { cwd });
    const { findings } = await check({ paths: ['shop-1.0.0.tgz'], cwd, ...TO });
    expect(findings.map(({ location }) => location.trail[0])).toEqual([
      'shop/crds/old.yaml:1',
      'shop/templates/hook.yaml:1',
    ]);
  });

  test.each([
    ['<1.25.0-0', '1.25', ['error']],
    ['>=1.25.4', '1.25', []],
    ['>=1.25.4', '1.25.3', ['error']],
    ['>=1.20.0', 'v1.25.3-eks-1', ['warning']],
    ['>=1.20.0-0', 'v1.25.3-eks-1', []],
  ])('kubeVersion %s on %s gives %j, and hides nothing', async (range, to, expected) => {
    const { findings } = await checkFiles(chart({ 'job.yaml': CRON_JOB }, { declared: `kubeVersion: "${range}"\n` }), {
      to,
    });
    expect(findings.filter(({ id }) => id === 'kubernetes/chart-kube-version').map(({ severity }) => severity)).toEqual(
      expected,
    );
    expect(findings.at(-1).subject).toBe('CronJob nightly');
  });

  test('a missing dependency is a gap with its command, and the rest is rendered', async () => {
    const declared = 'dependencies: [{ name: redis, version: 1.0.0, repository: "file://../redis" }]\n';
    const report = await checkFiles(chart({ 'job.yaml': CRON_JOB }, { declared, at: 'shop/' }), TO);
    expect(errors(report)).toEqual(['shop/templates/job.yaml:1']);
    expect(blocking(report)).toMatchObject([{ remedy: 'run `helm dependency build shop`' }]);
  });

  test('a chart that does not render shows no value, and still gives its literal lines', async () => {
    const files = chart({ 'job.yaml': CRON_JOB, 'bad.yaml': '{{ fail .Values.password }}' });
    const report = await checkFiles(files, { ...TO, set: ['password=hunter2'] });
    expect([errors(report), blocking(report).length]).toEqual([['templates/job.yaml:1'], 1]);
    expect(JSON.stringify(report)).not.toContain('hunter2');
  });

  test('`fix` edits a template beside a random value', async () => {
    const template = when('true', CRON_JOB.replace('busybox', '{{ randAlpha 9 | lower }}')).replaceAll('\n', '\r\n');
    const { cwd, findings } = await fixChart(chart({ 'job.yaml': template }));
    expect([read(cwd, 'templates/job.yaml'), findings]).toEqual([template.replace('v1beta1', 'v1'), []]);
  });

  test('`fix` carries expressions along only when told to', async () => {
    const files = chart({ 'ingress.yaml': INGRESS }, { values: 'hosts: [a.test, b.test]\n' });
    expect(await fixChart(files)).toMatchObject({ fixes: [], findings: [{ fix: { applicability: 'unsafe' } }] });
    const { cwd, findings } = await fixChart(files, { unsafe: true });
    expect(findings).toEqual([]);
    expect(read(cwd, 'templates/ingress.yaml')).toContain('service:\n                name: {{ $.Release.Name }}\n');
  });

  test('twins in one template each have their own line', async () => {
    const twins = ['a', 'b'].map((name) => CRON_JOB.replace('nightly', `{{ "${name}" }}`)).join('---\n');
    expect(errors(await checkFiles(chart({ 'jobs.yaml': twins }), TO))).toEqual([
      'templates/jobs.yaml:1',
      'templates/jobs.yaml:16',
    ]);
    expect((await fixChart(chart({ 'jobs.yaml': twins }))).findings).toEqual([]);
  });

  test('`fix` does not make a setting that has a condition hold always', async () => {
    const annotation = when('true', '    seccomp.security.alpha.kubernetes.io/pod: runtime/default\n');
    const pod = `apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n  annotations:\n    a: b\n${annotation}spec:\n  containers: []\n`;
    expect(await fixChart(chart({ 'pod.yaml': pod }), { unsafe: true })).toMatchObject({
      fixes: [],
      findings: [{ fix: { applicability: 'manual' } }],
    });
  });

  test('`fix` shows a change that it cannot make', async () => {
    const files = chart(
      { 'job.yaml': CRON_JOB.replace('batch/v1beta1', '{{ .Values.api }}') },
      { values: 'api: batch/v1beta1\n' },
    );
    const { cwd, findings } = await fixChart(files, { unsafe: true });
    expect(read(cwd, 'templates/job.yaml')).toBe(files['templates/job.yaml']);
    expect(findings[0].fix).toMatchObject({
      applicability: 'manual',
      preview: '-apiVersion: batch/v1beta1\n+apiVersion: batch/v1',
    });
  });
});

test('with no Helm, a chart is a gap and its literal lines are read', async () => {
  vi.stubEnv('PATH', folder());
  const report = await checkFiles(chart({ 'job.yaml': CRON_JOB, 'other.yaml': CLEAN }), TO);
  expect(slugs(report)).toEqual(['batch-v1beta1-cronjob']);
  expect(blocking(report)).toMatchObject([{ remedy: expect.stringContaining('install Helm') }]);
});

describe.each(['1.21', '1.34'])('on a real %s', (release) => {
  const server = useServer(release);

  test('Helm sees the APIs that charts are rendered with', () => {
    const cwd = folder(chart({ 'NOTES.txt': 'APIS {{ .Capabilities.APIVersions | toJson }}' }));
    const args = ['install', 'probe', '.', '--dry-run=server', '--kubeconfig', server.kubeconfig];
    const output = execFileSync(join(helmFolder(3), 'helm'), args, { cwd, encoding: 'utf8' });
    const seen = JSON.parse(/APIS (.*)/.exec(output)[1]);
    expect(servedVersions(loadKnowledge().catalog, release).sort()).toEqual(seen.sort());
  });
});
