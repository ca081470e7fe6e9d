import { describe, expect, test } from 'vitest';
import { CHANGES, expand } from '../support/examples.ts';
import { object } from '../support/objects.ts';
import { checkText, slug, slugs } from '../support/project.ts';
import { useServer } from '../support/real.ts';

const claiming = (source) => CHANGES.filter(({ sources }) => sources.includes(`measured: ${source}`));
const withVolume = (volume) => expand({ spec: { volumes: [{ name: 'data', ...volume }] } });
const size = { accessModes: ['ReadWriteOnce'] };
const volume = (metadata, spec) =>
  object('v1', 'PersistentVolume', {
    metadata,
    spec: { ...size, capacity: { storage: '1Gi' }, nfs: { server: 'nfs', path: '/' }, ...spec },
  });
const service = (metadata, spec) => object('v1', 'Service', { metadata, spec: { ports: [{ port: 80 }], ...spec } });
const annotated = (key, value) => ({ annotations: { [key]: value } });

/** A server warns only of an object that is otherwise valid, which most examples are too short to be. */
const VALID = {
  'ambiguous-ip-address': service({}, { type: 'LoadBalancer', loadBalancerSourceRanges: ['192.0.2.1/24'] }),
  'beta-topology-label': expand({ spec: { nodeSelector: { 'failure-domain.beta.kubernetes.io/zone': 'a' } } }),
  'cephfs-volume': withVolume({ cephfs: { monitors: ['a'] } }),
  'flocker-volume': withVolume({ flocker: { datasetName: 'a' } }),
  'git-repo-volume': withVolume({ gitRepo: { repository: 'a' } }),
  'glusterfs-volume': withVolume({ glusterfs: { endpoints: 'a', path: 'a' } }),
  'ingress-class-annotation': object('networking.k8s.io/v1', 'Ingress', {
    metadata: annotated('kubernetes.io/ingress.class', 'nginx'),
    spec: { rules: [{ host: 'example.com' }] },
  }),
  'mount-options-annotation': volume(annotated('volume.beta.kubernetes.io/mount-options', 'ro')),
  'photon-volume': withVolume({ photonPersistentDisk: { pdID: 'a' } }),
  'quobyte-volume': withVolume({ quobyte: { registry: 'a:1', volume: 'a' } }),
  'rbd-volume': withVolume({ rbd: { monitors: ['a'], image: 'a' } }),
  'recycle-policy': volume({}, { persistentVolumeReclaimPolicy: 'Recycle' }),
  'scaleio-volume': withVolume({ scaleIO: { gateway: 'a', system: 'a', volumeName: 'a', secretRef: { name: 'a' } } }),
  'storage-class-annotation': object('v1', 'PersistentVolumeClaim', {
    metadata: annotated('volume.beta.kubernetes.io/storage-class', 'fast'),
    spec: { ...size, resources: { requests: { storage: '1Gi' } } },
  }),
  'storageos-volume': withVolume({ storageos: { volumeName: 'a' } }),
  'topology-hints-annotation': service(annotated('service.kubernetes.io/topology-aware-hints', 'auto')),
};

/** What the refusal must say, so that an example is not refused for something else that it lacks. */
const REFUSALS = {
  'crd-form': 'type: Required value',
  'legacy-signer': 'legacy signerName is not allowed',
  'required-crd-fields': 'openAPIV3Schema: Required value',
  'required-metric-target': 'target.type: Required value',
  'required-path-type': 'pathType: Required value',
  'required-selector': 'selector: Required value',
  'required-signer': 'signerName: Required value',
  'required-webhook-fields': 'sideEffects: Required value',
  'scale-target-group': 'must specify API group',
  'webhook-side-effects': 'sideEffects: Unsupported value',
};

describe('kube-apiserver 1.34', () => {
  const server = useServer('1.34');

  test.each(claiming('Warning header of kube-apiserver 1.34'))('warns of $id', async (change) => {
    const example = VALID[slug(change)] ?? expand(change.examples.flagged[0]);
    const { status, body, warnings } = await server.create(example, '?dryRun=All');
    expect(status, body.message).toBe(201);
    expect(warnings).toHaveLength(1);
    expect(slugs(await checkText(example))).toEqual([slug(change)]);
  });

  test.each(claiming('dry run on kube-apiserver 1.34'))('refuses $id', async (change) => {
    const { body } = await server.create(expand(change.examples.flagged[0]), '?dryRun=All');
    expect(body.message).toContain(REFUSALS[slug(change)]);
  });
});
