import { expect, test } from 'vitest';
import { asYaml, checkFiles, checkText, fixText, places, slugs } from './support/project.ts';

const [INSECURE_PORT, NETWORK_PLUGIN] = ['kube-apiserver-flag-insecure-port', 'kubelet-flag-network-plugin'];
const UPGRADE = { from: '1.26', to: '1.27' };
const object = (apiVersion, kind, spec) => ({ apiVersion, kind, metadata: { name: 'a' }, spec });
const nodeRegistration = { kubeletExtraArgs: { 'container-runtime': 'remote' } };
const joining = { joinConfiguration: { nodeRegistration } };
const apiServer = { extraArgs: { 'insecure-port': '0' } };
const kubeadm = (kind, fields) => ({ apiVersion: 'kubeadm.k8s.io/v1beta3', kind, ...fields });
const controlPlane = (version, kubeadmConfigSpec) =>
  object('controlplane.cluster.x-k8s.io/v1beta1', 'KubeadmControlPlane', { version, kubeadmConfigSpec });
const kubeletFile = { path: '/etc/default/kubelet', content: 'KUBELET_EXTRA_ARGS=--container-runtime=remote\n' };

test.each([
  ['a control plane', 'v1.23.17', (version) => controlPlane(version, joining)],
  ['its API server', 'v1.19.16', (version) => controlPlane(version, { clusterConfiguration: { apiServer } })],
  ['its files', 'v1.23.17', (version) => controlPlane(version, { files: [kubeletFile] })],
  [
    'a template',
    'v1.23.17',
    (version) => [
      object('bootstrap.cluster.x-k8s.io/v1beta1', 'KubeadmConfigTemplate', { template: { spec: joining } }),
      object('cluster.x-k8s.io/v1beta1', 'MachineDeployment', { template: { spec: { version } } }),
    ],
  ],
  ['kubeadm', 'v1.19.16', (kubernetesVersion) => kubeadm('ClusterConfiguration', { kubernetesVersion, apiServer })],
  [
    'an InitConfiguration',
    'v1.23.17',
    (kubernetesVersion) => [
      kubeadm('InitConfiguration', { nodeRegistration }),
      kubeadm('ClusterConfiguration', { kubernetesVersion }),
    ],
  ],
  [
    'a static pod',
    'v1.19.16',
    (version) =>
      object('v1', 'Pod', {
        containers: [
          {
            name: 'a',
            image: `registry.k8s.io/kube-apiserver:${version}`,
            command: ['kube-apiserver', '--insecure-port=0'],
          },
        ],
      }),
  ],
])('a flag of %s stays while %s needs it, and is an error', async (_, old, at) => {
  const held = await fixText(at(old), UPGRADE);
  expect(held.text).toBe(asYaml(at(old)));
  expect(held.findings).toContainEqual(
    expect.objectContaining({ severity: 'error', fix: expect.objectContaining({ applicability: 'manual' }) }),
  );
  expect((await fixText(at('v1.26.3'), UPGRADE)).text).not.toMatch(/container-runtime|insecure-port/);
});

const patched = (path, rest, op = 'add') =>
  object('cluster.x-k8s.io/v1beta1', 'ClusterClass', {
    patches: [{ name: 'a', definitions: [{ jsonPatches: [{ op, path: `/spec/template/spec/${path}`, ...rest }] }] }],
  });
const EXTRA_ARGS = 'kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs';
const kind = (fields) => ({ apiVersion: 'kind.x-k8s.io/v1alpha4', kind: 'Cluster', ...fields });
const oldFile = { ...kubeletFile, content: 'KUBELET_EXTRA_ARGS=--network-plugin=cni\n' };

test.each([
  [`#cloud-config\n${asYaml({ write_files: [oldFile] })}`, [NETWORK_PLUGIN]],
  [kind({ kubeadmConfigPatches: [asYaml({ kind: 'ClusterConfiguration', apiServer })] }), [INSECURE_PORT]],
  ...['/apiServer/extraArgs/insecure-port', '/apiServer/certSANs/-'].map((path, index) => [
    kind({ kubeadmConfigPatchesJSON6902: [{ patch: `- op: add\n  path: ${path}\n  value: "0"\n` }] }),
    index === 0 ? [INSECURE_PORT] : [],
  ]),
  [
    kind({ nodes: [{ kubeadmConfigPatches: [asYaml(kubeadm('ClusterConfiguration', { apiServer }))] }] }),
    [INSECURE_PORT],
  ],
  [patched(`${EXTRA_ARGS}/insecure-port`, { value: '0' }), [INSECURE_PORT]],
  [patched(`${EXTRA_ARGS}/insecure-port`, { valueFrom: { variable: 'port' } }), [INSECURE_PORT]],
  [patched(`${EXTRA_ARGS}/-`, { value: { name: 'insecure-port', value: '0' } }), [INSECURE_PORT]],
  [patched('kubeadmConfigSpec/clusterConfiguration', { value: { apiServer } }), [INSECURE_PORT]],
  [patched('files/-', { value: oldFile }), [NETWORK_PLUGIN]],
  [patched(`${EXTRA_ARGS}/insecure-port`, {}, 'remove'), []],
  [
    '[Service]\nExecStart=/bin/k3s server --kubelet-arg=network-plugin=cni --kube-apiserver-arg insecure-port=0\n',
    [NETWORK_PLUGIN, INSECURE_PORT],
  ],
  ['#!/bin/sh\ncat install.sh | sh -s - --kubelet-arg=network-plugin=cni\n', [NETWORK_PLUGIN]],
  ['#!/bin/sh\nINSTALL_K3S_EXEC="agent --kubelet-arg network-plugin=cni" sh install.sh\n', [NETWORK_PLUGIN]],
  [{ 'kubelet-arg': ['max-pods=200', 'network-plugin=cni'] }, [NETWORK_PLUGIN]],
])('%j gives %j', async (input, expected) => {
  const report = await checkText(input, { from: '1.23', to: '1.25' });
  expect(slugs(report).filter((id) => id.includes('-flag-') && !id.endsWith('max-pods'))).toEqual(expected);
});

test("a flag in kind's patch, or given to k3s, is fixed where it stands", async () => {
  const cluster = (extraArgs) =>
    asYaml(kind({ kubeadmConfigPatches: [asYaml({ kind: 'ClusterConfiguration', apiServer: { extraArgs } })] }));
  expect((await fixText(cluster({ v: '2', ...apiServer.extraArgs }), UPGRADE)).text).toBe(cluster({ v: '2' }));
  const unit = (flag) => `[Service]\nExecStart=/bin/k3s server${flag} --debug\n`;
  expect((await fixText(unit(' --kubelet-arg container-runtime=remote'), UPGRADE)).text).toBe(unit(''));
});

test.each([
  [
    'apiserver',
    'KUBE_ADMISSION_CONTROL="--enable-admission-plugins=NodeRestriction,PodSecurityPolicy"',
    'admission-podsecuritypolicy',
  ],
  ['apiserver', 'KUBE_ETCD_SERVERS="--etcd-servers=a --insecure-port=0"', INSECURE_PORT],
  ['apiserver', 'KUBE_ALLOW_PRIV="--allow-privileged=true"\nKUBE_API_PORT="--insecure-port=0"', INSECURE_PORT],
  ['config', 'KUBE_ALLOW_PRIV="--allow-privileged=true"', 'kubelet-flag-allow-privileged'],
])("the RPMs' file %s with %j is read", async (name, text, id) => {
  const report = await checkFiles({ [name]: `${text}\n` }, { from: '1.23', to: '1.25' });
  expect([slugs(report).map((one) => one.toLowerCase()), places(report)]).toEqual([
    [id],
    [`${name}:${text.split('\n').length}`],
  ]);
});

test.each([
  'KUBE_ALLOW_PRIV="--allow-privileged=true"\n',
  '[Service]\nEnvironment=F=--logtostderr=true\nExecStart=/bin/kubelet ${F}\n',
  '[Service]\nEnvironment=F=--logtostderr=true\nExecStartPre=/bin/prepare $F\nExecStart=/bin/kubelet $F\n',
])('%j is not edited, as more depends on the variable', async (text) => {
  expect(await fixText(text)).toMatchObject({ text, findings: [{}] });
});

test("a gate in kind's patch is checked", async () => {
  const patch = asYaml({ kind: 'KubeletConfiguration', featureGates: { TTLAfterFinished: true } });
  expect(slugs(await checkText(kind({ kubeadmConfigPatches: [patch] })))).toEqual([
    expect.stringMatching(/^gate-ttl/i),
  ]);
});
