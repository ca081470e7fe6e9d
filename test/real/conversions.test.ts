import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { object } from '../support/objects.ts';
import { OLD_OBJECTS } from '../support/old-objects.ts';
import { fixObject, folder } from '../support/project.ts';
import { useServer } from '../support/real.ts';

const LEGACY = ['deployments', 'daemonsets', 'replicasets', 'networkpolicies'].map(
  (name) => `extensions/v1beta1/${name}=true`,
);
const FLAGS = {
  1.17: [`--runtime-config=api/all=true,${LEGACY}`],
  1.21: ['--runtime-config=api/all=true'],
};

function withoutBookkeeping({ metadata: { labels, annotations }, status: _, ...rest }) {
  return { labels, annotations, ...rest };
}

/** What the server stores for the original, read in the new version, must equal what it stores for the fix. */
async function expectSameStored(server, original, options) {
  const { object: fixed, fixes } = await fixObject(original, options);
  expect(fixes.map(({ applicability }) => applicability)).toEqual(['safe']);
  const stored = [];
  for (const version of [original, fixed]) {
    const { status, body } = await server.create(version, '?fieldValidation=Strict');
    expect(status, body.message).toBe(201);
    stored.push(withoutBookkeeping(await server.api.get(`${server.path(fixed)}/web`)));
    await server.api.send('DELETE', `${server.path(fixed)}/web`, { propagationPolicy: 'Background' });
  }
  expect(stored[1]).toEqual(stored[0]);
}

describe.each(Object.entries(OLD_OBJECTS))(
  'on kube-apiserver %s the fix is stored as the original is',
  (release, objects) => {
    const server = useServer(release, FLAGS[release]);

    test.each(Object.entries(objects))('%s', (_, original) => expectSameStored(server, original));

    if (release === '1.21') {
      test.each([
        ['a kubelet’s client certificate', 'client auth', []],
        ['a kubelet’s serving certificate', 'server auth', ['-addext', 'subjectAltName=DNS:one']],
      ])('a request for %s', (_, usage, extra) => {
        const key = [
          '-newkey',
          'rsa:2048',
          '-nodes',
          '-keyout',
          'key.pem',
          '-subj',
          '/O=system:nodes/CN=system:node:one',
        ];
        const request = execFileSync('openssl', ['req', '-new', ...key, ...extra], { cwd: folder(), stdio: 'pipe' });
        const spec = { request: request.toString('base64'), usages: ['digital signature', 'key encipherment', usage] };
        return expectSameStored(server, object('certificates.k8s.io/v1beta1', 'CertificateSigningRequest', { spec }));
      });
    }
  },
);

describe('on kube-apiserver 1.34 the fix is stored as the original is', () => {
  const server = useServer('1.34', ['--runtime-config=resource.k8s.io/v1beta1=true']);
  const devices = { requests: [{ name: 'gpu', deviceClassName: 'gpu', allocationMode: 'ExactCount', count: 2 }] };
  const pool = { name: 'one', resourceSliceCount: 1, generation: 1 };
  const basic = { attributes: { model: { string: 'a' } }, capacity: { memory: { value: '1Gi' } } };

  test.each([
    ['ResourceClaim', { devices }],
    ['ResourceClaimTemplate', { spec: { devices } }],
    ['ResourceSlice', { driver: 'example.com', nodeName: 'one', pool, devices: [{ name: 'gpu', basic }] }],
  ])('a %s', (kind, spec) => expectSameStored(server, object('resource.k8s.io/v1beta1', kind, { spec })));
});
