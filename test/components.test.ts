import { describe, expect, test } from 'vitest';
import { check, fix } from '../src/index.ts';
import { deployment, object, podTemplate } from './support/objects.ts';
import {
  asYaml,
  checkFiles,
  checkText,
  cli,
  fixObject,
  fixText,
  folder,
  places,
  read,
  slug,
  slugs,
} from './support/project.ts';

const PLUGIN = 'kubelet-flag-network-plugin';
const errors = ({ findings }) => findings.filter(({ severity }) => severity === 'error');
const running = (container) =>
  deployment(podTemplate({ containers: [{ name: 'app', image: 'example.com/app', ...container }] }));
const verdicts = async (text, to) =>
  (await checkText(text, { to })).findings.map(({ severity, message }) => `${severity}: ${message}`);

describe("a kubelet's flags", () => {
  test.each([
    ['kubelet.service', '[Service]\nExecStart=-/usr/bin/kubelet \\\n# --port=1 \\\n  --network-plugin cni\n', 4],
    ['kubelet.service.d/10.conf', '[Service]\r\nEnvironment="A=b" "OPTS=--v=2 --network-plugin=cni"\r\n', 2],
    ['node.service', '[Service]\nEnvironment=OPTS=--network_plugin=cni\nExecStart=/bin/kubelet $OPTS\n', 2],
    ['default/kubelet', '# KUBELET_EXTRA_ARGS=--port=1\nDAEMON_ARGS="--v=2 \\\n  --network-plugin=cni"\n', 3],
    ['node.conf', "KUBELET_EXTRA_ARGS='--network-plugin=cni'\n", 1],
    ['kubelet.service.j2', '[Service]\nExecStart={{ bin }}/kubelet \\\n  --network-plugin={{ plugin }}\n', 3],
    ['user-data.sh', "/etc/eks/bootstrap.sh shop --kubelet-extra-args '--network-plugin=cni'\n", 1],
    [
      'old.yaml',
      'apiVersion: kubeadm.k8s.io/v1beta3\nkind: JoinConfiguration\nnodeRegistration:\n  kubeletExtraArgs:\n    network-plugin: cni\n',
      5,
    ],
    [
      'new.yaml',
      'apiVersion: kubeadm.k8s.io/v1beta4\nkind: InitConfiguration\nnodeRegistration:\n  kubeletExtraArgs:\n    - name: network-plugin\n',
      5,
    ],
  ])('are read from %s', async (name, text, line) => {
    const findings = errors(await checkFiles({ [name]: text }));
    expect([slugs({ findings }), places({ findings })]).toEqual([[PLUGIN], [`${name}:${line}`]]);
  });

  test("are read from Cluster API's objects", async () => {
    const joinConfiguration = { nodeRegistration: { kubeletExtraArgs: { 'network-plugin': 'cni' } } };
    const spec = { joinConfiguration, preKubeadmCommands: ['kubelet --network-plugin=cni'] };
    const template = object('bootstrap.cluster.x-k8s.io/v1beta1', 'KubeadmConfigTemplate', {
      spec: { template: { spec } },
    });
    expect(slugs(await checkText(template))).toEqual([PLUGIN, PLUGIN]);
  });

  test("are not taken from another program's unit", async () => {
    const files = {
      'proxy.service': '[Service]\n# after kubelet\nEnvironment=OPTS=--network-plugin=a\nExecStart=/bin/crio $OPTS\n',
    };
    expect(slugs(await checkFiles(files))).toEqual([]);
  });
});

test.each([
  { command: ['/usr/local/bin/kube-proxy'], args: ['--cleanup-ipvs'] },
  { image: 'registry.k8s.io/kube-proxy-arm64:v1.20.1', args: ['--cleanup-ipvs'] },
  { command: ['/go-runner', '--log-file=/a', '--also-stdout=false', 'kube-proxy', '--cleanup-ipvs'] },
  { command: ['/bin/sh', '-c', 'exec kube-proxy --cleanup-ipvs >> /var/log/proxy.log 2>&1'] },
])('a component is recognised in %j', async (container) => {
  expect(slugs(await checkText(running(container)))).toEqual(['kube-proxy-flag-cleanup-ipvs']);
});

test('kubectl in an image that pins an older one is a warning, and is not given what that one would refuse', async () => {
  const job = running({ image: 'example.com/kubectl:1.17.4', args: ['apply', '--server-dry-run'] });
  expect(await fixObject(job)).toMatchObject({ object: job, findings: [{ severity: 'warning' }] });
});

test('a removal between two measured releases is certain only from the later', async () => {
  const text = '#!/bin/sh\nkubectl get pods --use-openapi-print-columns\n';
  expect(await verdicts(text, '1.27')).toEqual([
    expect.stringMatching(/^warning.*may be gone.*after 1\.25 and by 1\.29/),
  ]);
  expect(await verdicts(text, '1.29')).toEqual([expect.stringMatching(/^error/)]);
});

test('a locked gate stops a component only with the other value', async () => {
  const gates = (value) =>
    `apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\nfeatureGates: { EphemeralContainers: ${value} }`;
  expect(await verdicts(gates(true), '1.25')).toEqual([expect.stringMatching(/^info.*locked to true/)]);
  expect(await verdicts(gates(false), '1.25')).toEqual([expect.stringMatching(/^error.*locked to true/)]);
});

test('a release with no binary, past the last one, is a gap', async () => {
  const { gaps } = await checkText('#!/bin/sh\nkubelet --feature-gates=FromTheFuture=true\n', { to: '1.36' });
  expect(gaps).toMatchObject([{ what: 'flags and gates of Kubernetes 1.36', blocking: false }]);
});

describe("kubeadm's own gates", () => {
  const featureGates = { EtcdLearnerMode: true };
  const config = { apiVersion: 'kubeadm.k8s.io/v1beta4', kind: 'ClusterConfiguration', featureGates };
  const spec = { kubeadmConfigSpec: { clusterConfiguration: { featureGates } } };

  test.each([
    [config],
    [object('controlplane.cluster.x-k8s.io/v1beta1', 'KubeadmControlPlane', { spec })],
    ['#!/bin/sh\nkubeadm init --feature-gates=EtcdLearnerMode=true\n'],
  ])('are read from %j', async (input) => {
    expect(await verdicts(input, '1.32')).toEqual([]);
    expect(await verdicts(input, '1.33')).toEqual([expect.stringMatching(/^error: kubeadm .*EtcdLearnerMode/)]);
  });

  test("have a history apart from the components' gate of the same name", async () => {
    const text = (program) => `#!/bin/sh\n${program} --feature-gates=IPv6DualStack=true\n`;
    expect(slugs({ findings: errors(await checkText(text('kubeadm init'), { to: '1.24' })) })).toEqual([
      'kubeadm-gate-IPv6DualStack',
    ]);
    expect(errors(await checkText(text('kubelet'), { to: '1.24' }))).toEqual([]);
  });

  test('are dropped where they agree with the default', async () => {
    const { object: fixed } = await fixObject(config, { from: '1.32', to: '1.33' });
    expect(fixed.featureGates?.EtcdLearnerMode).toBeUndefined();
  });
});

describe('fixing flags', () => {
  test('renames, and drops what had become idle, in a list', async () => {
    const command = [
      'kube-controller-manager',
      '--port',
      '0',
      '--experimental-cluster-signing-duration=1h',
      '--logtostderr',
      '--v=2',
    ];
    const { object: fixed } = await fixObject(running({ command }));
    expect(fixed.spec.template.spec.containers[0].command).toEqual([
      'kube-controller-manager',
      '--cluster-signing-duration=1h',
      '--v=2',
    ]);
  });

  test('drops a gate that agrees with the default, and the flag with its last gate', async () => {
    const flags = (gates) => `KUBELET_ARGS="--v=2${gates} --node-ip=192.0.2.1"\n`;
    const both = ' --feature-gates=TTLAfterFinished=true,IPv6DualStack=true,EphemeralContainers=true';
    expect((await fixText(flags(both))).text).toBe(flags(''));
    expect((await fixText(flags(both.replace('Stack=true', 'Stack=false')))).text).toBe(
      flags(' --feature-gates=IPv6DualStack=false'),
    );
  });

  test('keeps a log file that is in use', async () => {
    const text = '#!/bin/sh\nkubelet --logtostderr=false --log-dir=/var/log\n';
    expect((await fixText(text, { unsafe: true })).text).toBe(text);
  });

  test('keeps the comments of a unit', async () => {
    const unit = (flag) => `[Service]\nExecStart=/bin/kubelet \\\n# why\n  ${flag}--v=2\n`;
    expect((await fixText(unit('--container-runtime=remote '))).text).toBe(unit(''));
  });
});

describe('a file in a ConfigMap', () => {
  const holder = (data) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: settings }\ndata:\n${data}`;
  const kubelet = (gates) =>
    `  kubelet: |\n    apiVersion: kubelet.config.k8s.io/v1beta1\n    kind: KubeletConfiguration\n    featureGates:\n${gates}      # stays\n      MemoryQoS: true\n`;
  const corefile = (plugin, options) =>
    `  Corefile: ".:53 {\\n  kubernetes {\\n${options}  }\\n  ${plugin} . /etc/resolv.conf\\n}\\n"\n`;

  test('is reported at its line, as part of that object', async () => {
    const { findings } = await checkText(holder(kubelet('      IPv6DualStack: true\n')));
    expect(findings).toMatchObject([{ subject: 'ConfigMap settings', location: { line: 9, column: 7 } }]);
  });

  test('is fixed in place, beside another', async () => {
    const before = holder(kubelet('      IPv6DualStack: true\n') + corefile('proxy', '    upstream\\n'));
    expect((await fixText(before)).text).toBe(holder(kubelet('') + corefile('forward', '')));
  });

  test('is not taken for objects that are applied', async () => {
    const text = holder(
      '  a.yaml: |\n    apiVersion: batch/v1beta1\n    kind: CronJob\n    note: kubeadm.k8s.io/v1beta1\n',
    );
    expect(slugs(await checkText(text))).toEqual([]);
  });
});

describe('CoreDNS', () => {
  const Corefile = '.:53 {\n  proxy . 192.0.2.1\n}\n';

  test('is a warning where only kubeadm implies its version', async () => {
    const severities = async (to) => (await checkFiles({ Corefile }, { to })).findings.map(({ severity }) => severity);
    expect([await severities('1.15'), await severities('1.16'), await severities('coredns@1.6.2')]).toEqual([
      [],
      ['warning'],
      ['error'],
    ]);
  });

  test('keeps a `proxy` that `forward` cannot stand in for', async () => {
    const text = '.:53 {\n  proxy a.example 192.0.2.1\n  proxy . 192.0.2.2\n}\n';
    expect((await fixText(text)).text).toBe(text);
  });

  test('with an open block is a gap', async () => {
    expect((await checkFiles({ Corefile: '.:53 {\n  errors\n' })).gaps).toMatchObject([
      { blocking: true, location: { line: 1 } },
    ]);
  });
});

describe('PromQL', () => {
  const rules = (expr) => ({ groups: [{ name: 'a', rules: [{ alert: 'A', expr }] }] });

  test.each([
    ['sum(rate(apiserver_request_latencies_bucket[5m]))', ['error']],
    ['{__name__="etcd_object_counts"}', ['error']],
    ['etcd_object_counts or apiserver_storage_objects', ['info']],
    ['up{job="etcd_object_counts"} # etcd_object_counts', []],
    ['my_etcd_object_counts', []],
    ['sum by (pod_name) (label_replace(container_last_seen, "pod_name", "$1", "pod", "(.*)"))', []],
  ])('%s gives %j', async (expr, severities) => {
    expect((await checkText(rules(expr))).findings.map(({ severity }) => severity)).toEqual(severities);
  });

  test.each([
    ['keep', 'etcd_object_counts', ['warning']],
    ['Keep', '^(up|etcd_object_counts)$', ['warning']],
    ['keep', 'node_(a|b)|etcd_object_counts', ['warning']],
    ['keep', 'etcd_object_counts|apiserver_storage_objects', ['info']],
    ['keep', 'my_(a|etcd_object_counts|b)', []],
    ['drop', 'etcd_object_counts', []],
  ])('a relabelling that does %s on %s gives %j', async (action, regex, severities) => {
    const endpoints = [{ metricRelabelings: [{ action, sourceLabels: ['__name__'], regex }] }];
    const inputs = [
      object('monitoring.coreos.com/v1', 'ServiceMonitor', { spec: { endpoints } }),
      { scrape_configs: [{ metric_relabel_configs: [{ action, source_labels: ['__name__'], regex }] }] },
    ];
    for (const input of inputs)
      expect((await checkText(input)).findings.map(({ severity }) => severity)).toEqual(severities);
  });

  test("in a dashboard is a warning, Grafana's variables aside, and its JSON is spliced only if asked", async () => {
    const dashboard = (name) =>
      `{"panels": [{"targets": [{"expr": "rate(${name}{a=\\"$a\\"}[$__rate_interval])"}]}],\n "templating": {"list": [{"query": "label_values(${name}, a)"}]}}`;
    const cwd = folder({ 'a.json': dashboard('etcd_object_counts') });
    expect(await check({ paths: ['.'], cwd })).toMatchObject({
      findings: [{ severity: 'warning' }, { severity: 'warning' }],
      gaps: [],
    });
    await fix({ paths: ['.'], cwd });
    expect(read(cwd, 'a.json')).toBe(dashboard('etcd_object_counts'));
    await fix({ paths: ['.'], cwd, unsafe: true });
    expect(read(cwd, 'a.json')).toBe(dashboard('apiserver_storage_objects'));
  });
});

test('a gate elsewhere in the input lets KMS v1 start', async () => {
  const encryption = {
    apiVersion: 'apiserver.config.k8s.io/v1',
    kind: 'EncryptionConfiguration',
    resources: [{ providers: [{ kms: {} }] }],
  };
  const report = await checkFiles({
    'a.yaml': encryption,
    'b.env.sh': 'KUBE_APISERVER_ARGS=--feature-gates=KMSv1=true\n',
  });
  expect(report.findings.map((one) => [slug(one), one.severity])).toEqual([['kms-v1', 'warning']]);
});

test.each([
  [false, ['dead-webhook']],
  [true, []],
])('a webhook whose endpoint has ready: %s gives %j', async (ready, expected) => {
  const webhooks = [
    {
      name: 'a',
      sideEffects: 'None',
      admissionReviewVersions: ['v1'],
      clientConfig: { service: { namespace: 'a', name: 'b' } },
    },
  ];
  const metadata = { namespace: 'a', labels: { 'kubernetes.io/service-name': 'b' } };
  const slice = object('discovery.k8s.io/v1', 'EndpointSlice', { metadata, endpoints: [{ conditions: { ready } }] });
  const report = await checkText([
    object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', { webhooks }),
    slice,
  ]);
  expect(slugs(report)).toEqual(expected);
});

test.each([
  'Client Version: v1.29.0\nKustomize Version: v5.0.4\nServer Version: v1.24.3-eks-1\n',
  'Client Version: version.Info{Major:"1", GitVersion:"v1.25.0"}\nServer Version: version.Info{Major:"1", Minor:"24+", GitVersion:"v1.24.3"}\n',
  JSON.stringify({ clientVersion: { gitVersion: 'v1.25.0' }, serverVersion: { gitVersion: 'v1.24.3' } }, null, 2),
  asYaml({ clientVersion: { gitVersion: 'v1.25.0' }, serverVersion: { gitVersion: 'v1.24.3' } }),
])('saved `kubectl version` output gives the release to start from', async (text) => {
  const { upgrade } = await check({ paths: ['.'], cwd: folder({ 'version.txt': text, 'a.yaml': deployment() }) });
  expect(upgrade).toMatchObject({ from: { kubernetes: '1.24' }, to: { kubernetes: '1.25' } });
});

test('TKE decides the Kubernetes release, and skips the odd ones', async () => {
  const { upgrade } = await checkText(deployment(), { to: 'tke@1.20' });
  expect(upgrade).toMatchObject({ from: { kubernetes: '1.18', tke: '1.18' }, to: { kubernetes: '1.20', tke: '1.20' } });
  await expect(checkText(deployment(), { to: 'tke@1.19' })).rejects.toThrow('TKE has no release 1.19');
  await expect(checkText(deployment(), { to: ['tke@1.20', '1.22'] })).rejects.toThrow('TKE 1.20 ships 1.20');
});

test.each([
  [deployment(), []],
  [running({ command: ['sh', '-c', 'kubectl get pods'] }), ['shell']],
  [{ groups: [{ rules: [{ alert: 'A', expr: 'etcd_object_counts' }] }] }, ['promql']],
])('a parser is loaded only when its input appears', (input, expected) => {
  const cwd = folder({
    'a.yaml': input,
    'list.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join()))",
  });
  const { stderr } = cli(['check', 'a.yaml'], { cwd, env: { NODE_OPTIONS: '--require ./list.cjs' } });
  expect(stderr.match(/(?<=parsers\/)\w+/g) ?? []).toEqual(expected);
});
