import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { callers, check, explain, fix } from '../src/index.ts';
import { isSchedule } from '../src/kubernetes/cron.ts';
import { CLEAN, deployment, object, podTemplate } from './support/objects.ts';
import { checkFiles, checkText, cli, folder, read, slug, slugs } from './support/project.ts';
import { crd, version } from './support/schemas.ts';

const running = (image, labels = {}) =>
  deployment(podTemplate({ containers: [{ name: 'app', image }] }, { labels: { app: 'web', ...labels } }));
const verdicts = ({ findings }) => findings.map((one) => `${one.severity} ${slug(one)}`);

describe('an installed add-on', () => {
  const keda = (tag) => running(`example.com/kedacore/keda:${tag}@sha256:0`);

  test('outside its tested range is one warning, with the lowest version for both ends', async () => {
    const { findings } = await checkText([keda('2.10.1'), keda('2.10.0')], { from: '1.26', to: '1.27' });
    expect(findings).toMatchObject([
      { id: 'addons/installed-version', severity: 'warning', advice: expect.stringContaining('KEDA 2.11 first') },
    ]);
    expect(findings[0].sources[0]).toMatch(/kedacore.*as of \d{4}/);
  });

  test('inside it is a note', async () => {
    expect(verdicts(await checkText(keda('2.11.0'), { to: '1.27' }))).toEqual(['info installed-version']);
  });

  test('is known by its labels, whatever its image is called', async () => {
    const labels = { 'app.kubernetes.io/name': 'keda-operator', 'app.kubernetes.io/version': '2.10.1' };
    expect(verdicts(await checkText(running('example.com/mirror:a', labels)))).toEqual(['warning installed-version']);
  });

  test.each(['latest', '9.1.0'])('at %s is a gap that does not block', async (tag) => {
    expect(await checkText(keda(tag))).toMatchObject({ findings: [], gaps: [{ blocking: false }] });
  });
});

test.each([
  [{ from: '1.31', to: 'fission@1.25' }, ['error target-version']],
  [{ from: '1.31', to: ['1.32', 'fission@1.25'] }, []],
  [{ from: 'capi@1.4', to: 'capi@1.8' }, ['warning skipped-releases']],
  [{ from: 'capi@1.4', to: 'capi@1.7' }, []],
  [{ to: 'openshift@4.9' }, ['info admin-ack']],
  [{ to: 'openshift@4.10' }, []],
])('%j alone gives %j', async (upgrade, expected) => {
  expect(verdicts(await checkText(CLEAN, upgrade))).toEqual(expected);
});

test("a workload cluster's release is held against a range that names its product", async () => {
  const cluster = object('cluster.x-k8s.io/v1beta1', 'Cluster', { spec: { topology: { version: 'v1.19.1' } } });
  const { findings } = await checkText(cluster, { to: 'capi@1.5' });
  expect(findings.find((one) => slug(one) === 'workload-version').message).toContain('where Cluster API 1.5 manages');
});

test("a product's objects with no target for it are a gap", async () => {
  const { gaps } = await checkText(object('fission.io/v1', 'Function'));
  expect(gaps).toMatchObject([{ remedy: 'add --to fission@VERSION', blocking: false }]);
});

test('the forced drop of all capabilities is explained as never shipped', () => {
  expect(explain('fission/forced-drop-all').details).toContain('never shipped');
});

test.each([
  ...['* * * * *', '0 0 1,15 jan-MAR ?', '5/10 * * * * sun', '@midnight', '@every 1h30m', 'TZ=Europe/Paris @daily'].map(
    (text) => [text, true],
  ),
  ...[
    '',
    '* * * *',
    '0 0 0 * * * 2030',
    '0 0 L * *',
    '0 0 * * 1#2',
    '*/0 * * * *',
    '5-1 * * * *',
    '@reboot',
    'TZ=Nowhere * * * * *',
  ].map((text) => [text, false]),
])('the schedule %j is valid: %s', (text, expected) => {
  expect(isSchedule(text)).toBe(expected);
});

describe('OpenShift', () => {
  const settings = (name, data) => object('v1', 'ConfigMap', { metadata: { name }, data });
  const KEY = 'ack-4.8-kube-1.22-api-removals-in-4.9';

  test('contradicting its own Kubernetes release is wrong usage', async () => {
    await expect(checkText(CLEAN, { to: ['1.32', 'openshift@4.16'] })).rejects.toThrow('OpenShift 4.16 ships 1.29');
  });

  test("waits for an admin-ack of exactly `true`, by the cluster's own gates if they are given", async () => {
    const found = async (...objects) => verdicts(await checkText(objects, { to: 'openshift@4.9' }));
    expect(await found(settings('admin-acks', { [KEY]: 'true' }))).toEqual([]);
    expect(await found(settings('admin-acks', { [KEY]: 'yes' }))).toEqual(['error admin-ack']);
    expect(
      await found(settings('admin-acks', { [KEY]: 'true' }), settings('admin-gates', { 'ack-4.8-storage': '' })),
    ).toEqual(['error admin-ack']);
  });

  test('counts each hour of an APIRequestCount once', async () => {
    const hour = (requestCount) => ({ byNode: [{ byUser: [{ username: 'ci', userAgent: 'a', requestCount }] }] });
    const status = { requestCount: 5, currentHour: hour(2), last24h: [hour(2), hour(3)] };
    const counts = object('apiserver.openshift.io/v1', 'APIRequestCount', {
      metadata: { name: 'cronjobs.v1beta1.batch' },
      status,
    });
    const report = await callers({
      paths: ['counts.yaml'],
      cwd: folder({ 'counts.yaml': counts }),
      to: 'openshift@4.12',
    });
    expect(report).toMatchObject({ callers: [{ user: 'ci', requests: 5, severity: 'error' }] });
    expect(report.gaps.filter(({ blocking }) => blocking)).toEqual([]);
  });
});

describe('a bundle', () => {
  const csv = (spec, annotations) =>
    object('operators.coreos.com/v1alpha1', 'ClusterServiceVersion', { metadata: { annotations }, spec });
  const owning = (name) => ({ customresourcedefinitions: { owned: [{ name: 'widgets.example.com', version: name }] } });
  const bundle = async (...objects) =>
    slugs(await checkFiles(Object.fromEntries(objects.map((one, index) => [`manifests/${index}.yaml`, one]))));
  const bare = crd([version('v1', { type: 'object' })]);

  test('must serve each owned-crd, and own each that it holds', async () => {
    expect([
      await bundle(csv(owning('v1')), bare),
      await bundle(csv(owning('v2')), bare),
      await bundle(csv({}), bare),
    ]).toEqual([[], ['owned-crd'], ['owned-crd']]);
  });

  test('must leave its service-account to OLM', async () => {
    const deployments = [{ spec: { template: { spec: { serviceAccountName: 'web' } } } }];
    const [named, unnamed] = [[{ serviceAccountName: 'web' }], []].map((permissions) =>
      csv({ install: { spec: { permissions, deployments } } }),
    );
    expect([await bundle(named), await bundle(unnamed), await bundle(named, object('v1', 'ServiceAccount'))]).toEqual([
      [],
      ['service-account'],
      ['service-account'],
    ]);
  });

  test('must not hold a pruned-example', async () => {
    const examples = JSON.stringify([object('example.com/v1', 'Widget', { spec: { size: 1 } })]);
    expect(await bundle(csv(owning('v1'), { 'alm-examples': examples }), bare)).toEqual(['pruned-example']);
  });
});

describe('a product of your own', () => {
  const page = readFileSync('docs/adding-a-product.md', 'utf8');
  const files = Object.fromEntries(
    [...page.matchAll(/```yaml\n# (\S+)\n([^`]*(?:`[^`\n][^`]*)*?)```/g)].map(([, name, text]) => [name, text]),
  );
  const options = { paths: ['queue.yaml'], knowledge: ['products'], to: 'mailroom@2.0' };

  test('works as the manual shows', async () => {
    const cwd = folder(files);
    const { status, stdout } = cli(/^seaworthy (check .*)/m.exec(page)[1].split(' '), { cwd });
    expect([status, stdout]).toEqual([1, expect.stringContaining('error[mailroom/retry-count]')]);
    expect((await fix({ ...options, cwd })).findings).toEqual([]);
    expect(read(cwd, 'queue.yaml')).toContain('maxAttempts: 3');
  });

  test.each([
    ['rule: field-set', 'rule: api-version', 'no rule is named `api-version`'],
    ['at: "2.0"', 'at: 2.0', 'history.0.at: quote the release'],
    ['paths: [spec.retries]', 'paths: [spec.retries]\n  matches: (', 'matches: this is no regular expression'],
    ['bites: write', '', 'bites'],
  ])('is refused with %j as %j', async (before, after, message) => {
    const name = 'products/mailroom/changes/retry-count.yaml';
    const cwd = folder({ ...files, [name]: files[name].replace(before, after) });
    await expect(check({ ...options, cwd })).rejects.toThrow(new RegExp(`retry-count.yaml.*${message}`));
  });
});
