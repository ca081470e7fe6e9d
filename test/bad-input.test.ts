import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readdirSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORMAT_NAMES } from '../src/formats/options.ts';
import { fix } from '../src/index.ts';
import { runs } from './support/fuzz.ts';
import { kubeconfig } from './support/loopback.ts';
import { CRON_JOB, deployment, object, podTemplate } from './support/objects.ts';
import { asYaml, blocking, CLI, checkFiles, checkText, cli, folder, places, read, slugs } from './support/project.ts';

const HEAD = 'apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n';
const laughs = Array.from(
  { length: 12 },
  (_, level) => `l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`)}]\n`,
);
const release = (bytes) => Buffer.from(gzipSync(bytes).toString('base64')).toString('base64');

function checkBeside(files, prepare = (_cwd) => {}) {
  const cwd = folder({ 'good.yaml': CRON_JOB, ...files });
  prepare(cwd);
  const args = ['check', 'good.yaml', '.', ...Object.keys(files), '--to=1.25', '-o', 'json'];
  const { stdout, stderr } = cli(args, { cwd, env: { NODE_OPTIONS: '--max-old-space-size=512' }, timeout: 50_000 });
  expect(stderr).toBe('');
  expect(places(JSON.parse(stdout))).toContain('good.yaml:1');
  return JSON.parse(stdout);
}

test.each([
  ['deep.yaml', () => `${HEAD}data: ${'['.repeat(200_000)}`, /nested deeper/],
  ['deep.json', () => `{"apiVersion": "v1", "kind": "Pod", "spec": ${'{"a": '.repeat(200_000)}`, /nested deeper/],
  ['aliases.yaml', () => `${HEAD}l0: &l0 a\n${laughs.join('')}`, /alias/],
  ['deep.sh', () => `kubectl get ${'$(a '.repeat(50_000)}${')'.repeat(50_000)}`, /nested/],
  ['values.yaml', () => `${HEAD}x:\n${'- a\n'.repeat(3_000_000)}`, /500,000 values/],
  ['anchored.yaml', () => `${HEAD}y: &a 1\nx:\n${'- a\n'.repeat(3_000_000)}`, /500,000 values/],
  ['long.json', () => `{"apiVersion": "v1", "kind": "Pod", "x": [${'{},'.repeat(12_000_000)}1]}`, /32 MB/],
  ['long.sh', () => 'kubectl get pods\n'.repeat(1_000_000), /1 MB/],
  ['flags.sh', () => 'kubelet --v=1 --v=2 --v=3\n'.repeat(20_000), /50,000/],
  ['query.yaml', () => asYaml({ groups: [{ rules: [{ expr: 'etcd_object_counts + '.repeat(20_000) }] }] }), /64 kB/],
  ['deep.go', () => `package a\nvar a = ${'('.repeat(50_000)}1${')'.repeat(50_000)}\n`, /nested deeper/],
  ['Corefile', () => `. {\n${'a {\n'.repeat(100_000)}`, /nested deeper/],
  [
    'rules.yaml',
    () => asYaml({ groups: [{ rules: [{ alert: 'a', expr: `${'('.repeat(50_000)}etcd_object_counts` }] }] }),
    /./,
  ],
  ['binary.yaml', () => Buffer.from(Array.from({ length: 4096 }, (_, index) => index * 7)), /binary/],
  ['bomb.yaml.gz', () => Buffer.concat(Array(40).fill(gzipSync(Buffer.alloc(2 ** 24, 'a')))), /larger than/],
  [
    'release.yaml',
    () =>
      object('v1', 'Secret', {
        metadata: {
          name: 'sh.helm.release.v1.a.v1',
          labels: { owner: 'helm', status: 'deployed', name: 'a', version: '1' },
        },
        type: 'helm.sh/release.v1',
        data: { release: release(Buffer.alloc(2 ** 27, ' ')) },
      }),
    /100 MB/,
  ],
])('%s is a gap, and the rest is checked', (name, content, reason) => {
  const { gaps } = checkBeside({ [name]: content() });
  expect(gaps.filter(({ location }) => location?.file === name)).toMatchObject([
    { reason: expect.stringMatching(reason) },
  ]);
});

test('a script past a limit hides no other object of its file', async () => {
  const data = { 'a.sh': `kubectl get ${'$(a '.repeat(50_000)}${')'.repeat(50_000)}` };
  const report = await checkText([object('v1', 'ConfigMap', { data }), object('batch/v1beta1', 'CronJob')]);
  expect([slugs(report), blocking(report)]).toMatchObject([['batch-v1beta1-cronjob'], [{ location: { line: 1 } }]]);
});

test('scripts and queries nested 200 deep are read', async () => {
  const nested = (open, text) => open.repeat(200) + text + ')'.repeat(200);
  const report = await checkFiles({
    'a.sh': nested('$(a ', '$(kubectl version --short)'),
    'rules.yaml': { groups: [{ rules: [{ alert: 'a', expr: nested('(', 'etcd_object_counts') }] }] },
  });
  expect([report.findings.length, report.gaps]).toEqual([2, []]);
});

test('long lines, link loops, pipes and devices in a folder stop nothing', () => {
  const long = 'a b '.repeat(1_000_000);
  const report = checkBeside(
    { 'a.yaml': `${HEAD}data: {a: "${long}"}`, 'a.sh': `kubectl get pods "${long.slice(0, 1_000_000)}"` },
    (cwd) => {
      symlinkSync('.', join(cwd, 'loop'));
      symlinkSync('self.yaml', join(cwd, 'self.yaml'));
      symlinkSync('/dev/zero', join(cwd, 'zero.yaml'));
      execFileSync('mkfifo', [join(cwd, 'pipe.yaml')]);
    },
  );
  expect(blocking(report).map(({ what }) => what)).toEqual(['self.yaml']);
});

test('an endless device, a full disk and a closed pipe give no stack trace', () => {
  const cwd = folder({ 'a.yaml': Array(2000).fill(CRON_JOB).join('---\n') });
  expect(cli(['check', '/dev/zero'])).toMatchObject({
    status: 3,
    stdout: expect.stringContaining('larger than'),
    stderr: '',
  });
  const full = cli(['check', '.'], { cwd, stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] });
  expect(full).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: .*no space left.*\n$/) });
  const script = '"$0" "$1" check . -o json | head -c 1; exit "$PIPESTATUS"';
  expect(spawnSync('bash', ['-c', script, process.execPath, CLI], { cwd, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: '',
  });
});

test('killing `fix` leaves each file wholly old or wholly new', async () => {
  const old = `${CRON_JOB}# ${'a'.repeat(100_000)}\n`;
  const cwd = folder(Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`${index}.yaml`, old])));
  const child = spawn(process.execPath, [CLI, 'fix', '.', '--to=1.25'], { cwd, stdio: 'ignore' });
  let events = 0;
  const watcher = watch(cwd, () => ++events === 30 && child.kill('SIGKILL'));
  await once(child, 'exit');
  watcher.close();
  const texts = readdirSync(cwd)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => read(cwd, name));
  expect([texts.length, new Set(texts)]).toEqual([300, new Set([old, old.replace('v1beta1', 'v1')])]);
});

test('no secret value reaches a report, a code frame or an error', () => {
  const command = ['kube-apiserver', '--token=MARKER', '--insecure-port=0', '--basic-auth-file=MARKER'];
  const exec = { apiVersion: 'client.authentication.k8s.io/v1alpha1', command: 'login', args: ['MARKER'] };
  const keys = 'providers: [{aescbc: {keys: [{name: a, secret: MARKER}]}}, {kms: {name: a, endpoint: MARKER}}]';
  const cwd = folder({
    'secret.yaml':
      '{apiVersion: v1beta1, kind: Secret, metadata: {name: a}, stringData: {a: MARKER, a: MARKER}, dta: MARKER}',
    'broken.yaml':
      'apiVersion: v1\nkind: Secret\nstringData:\n  a: *MARKER\n---\nkind: Secret\nstringData:\n  a: "MARKER\n b: !MARKER',
    'list.json': JSON.stringify({
      apiVersion: 'v1',
      kind: 'List',
      items: [object('v1', 'Secret', { data: { a: 'MARKER' } }), object('batch/v1beta1', 'CronJob')],
    }),
    'kubeconfig.yaml': JSON.stringify(
      kubeconfig({ a: { cluster: { server: 'MARKER' }, user: { token: 'MARKER', exec } } }),
    ),
    'keys.yaml': `apiVersion: v1\nkind: EncryptionConfig\nresources: [{resources: [secrets], ${keys}}]\n`,
    'values.yaml': 'password: MARKER\nrouter: {useEncodedPath: MARKER}\n',
    'pod.yaml': deployment(
      podTemplate({ containers: [{ name: 'a', image: 'a', command, env: [{ name: 'A', value: 'MARKER' }] }] }),
    ),
    'run.sh':
      'TOKEN=MARKER kubectl --token MARKER version --short\nkubectl drain a --token=MARKER --delete-local-data\nhelm upgrade fission fission-all --set a=MARKER --reuse-values\n',
  });
  const versions = ['--from=1.23', '--to=1.34', '--from=fission@1.24', '--to=fission@1.25'];
  const results = [
    ['check', '.', 'values.yaml', '--all', ...FORMAT_NAMES.map((name) => `--report=${name}=${name}.out`), ...versions],
    ['check', '.', '--shard=1/1', '-o', 'json', ...versions],
    ['plan', '.', ...versions],
    ['check', '--kubeconfig=broken.yaml'],
    ['check', '.', '--config=broken.yaml'],
    ['merge', 'broken.yaml'],
    ['fix', '.', '--unsafe', '-o', 'json', ...versions],
  ].map((args) => cli(args, { cwd }));
  const outputs = [
    ...results.map(({ stdout, stderr }) => stdout + stderr),
    ...FORMAT_NAMES.map((name) => read(cwd, `${name}.out`)),
  ];
  for (const name of ['secret.yaml', 'broken.yaml', 'list.json', 'kubeconfig.yaml', 'keys.yaml', 'pod.yaml', 'run.sh'])
    expect(outputs[0]).toContain(name);
  expect(outputs.flatMap((text) => text.match(/.{0,60}MARKER/g) ?? [])).toEqual([]);
});

const SEEDS = {
  'a.yaml': `${CRON_JOB}  suspend: &a false # note\n  x: {a: *a, b: [1, "2"]}\n  y: |\n    text\n---\n{{ if .a }}\n${CRON_JOB}{{ end }}\n`,
  'a.json': JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [object('batch/v1beta1', 'CronJob')] }, null, 1),
  'a.sh': `A="--dry-run"\nkubectl drain "$(a b)" $A \\\n --delete-local-data | b\nkubectl apply -f - <<E\n${CRON_JOB}E\n`,
  Makefile: 'K := kubectl\nall:\n\t@$(K) version --short \\\n\t && echo $$a\n',
  Corefile: '.:53 {\n  kubernetes a {\n    upstream\n  }\n  proxy . "b" # c\n}\n',
  'kubelet.service':
    '[Service]\nEnvironment="A=--network-plugin=cni"\nExecStart=/bin/kubelet $A \\\n --feature-gates=CSIMigration=true\n',
  'a.go':
    'package a\n\nimport (\n\t"k8s.io/api/batch/v1beta1" // b\n)\n\nfunc c(d *v1beta1.CronJob) {\n\t_ = v1beta1.CronJob{Spec: e(`f`, \'g\')}\n}\n',
  'audit.log':
    `${JSON.stringify({ kind: 'Event', apiVersion: 'audit.k8s.io/v1', auditID: 'a', verb: 'get', objectRef: { resource: 'cronjobs', apiGroup: 'batch', apiVersion: 'v1beta1' } })}\n`.repeat(
      3,
    ),
  'rules.yaml': 'groups:\n- rules:\n  - alert: a\n    expr: sum by (a) (rate(etcd_object_counts{b="c"}[5m]))\n',
};

test.each(Object.entries(SEEDS))(
  'a damaged %s never crashes `fix`, and what it writes is settled',
  async (name, seed) => {
    const pieces = fc.constantFrom(...'"\'{}[]:#&*|-\\$()\n\r\t é😀', '', '\n---\n', '<<: ', '? ', '\uFEFF', '{{');
    const damage = fc.array(fc.tuple(fc.nat(seed.length), fc.nat(4), pieces), { maxLength: 4 });
    const property = fc.asyncProperty(damage, async (edits) => {
      const text = edits.reduce((own, [at, cut, piece]) => own.slice(0, at) + piece + own.slice(at + cut), seed);
      const options = { paths: [name], cwd: folder({ [name]: text }), to: '1.34', unsafe: true };
      await fix(options);
      expect((await fix(options)).fixes).toEqual([]);
    });
    await fc.assert(property, runs(60));
  },
);
