import { describe, expect, test } from 'vitest';
import { deployment, object, oldCrd, podTemplate } from '../support/objects.ts';
import { checkText, fixObject } from '../support/project.ts';

const webhooks = (hook) =>
  object('admissionregistration.k8s.io/v1beta1', 'ValidatingWebhookConfiguration', {
    webhooks: [{ name: 'a.example.com', clientConfig: { url: 'https://example.com' }, ...hook }],
  });
const annotated = (annotations) => deployment(podTemplate({}, { annotations }));

test.each([
  ['unknown side effects', webhooks({})],
  [
    'a wider grant',
    object('rbac.authorization.k8s.io/v1', 'Role', {
      rules: [{ apiGroups: ['extensions'], resources: ['ingresses'], verbs: ['get'] }],
    }),
  ],
  ['another registry', deployment(podTemplate({ containers: [{ name: 'a', image: 'k8s.gcr.io/pause:3.1' }] }))],
  ['a toleration', deployment(podTemplate({ tolerations: [{ key: 'node-role.kubernetes.io/master' }] }))],
  ['the master label', deployment(podTemplate({ nodeSelector: { 'node-role.kubernetes.io/master': '' } }))],
  ['the critical-pod annotation', annotated({ 'scheduler.alpha.kubernetes.io/critical-pod': '' })],
  [
    'the ingress class',
    object('networking.k8s.io/v1', 'Ingress', {
      metadata: { annotations: { 'kubernetes.io/ingress.class': 'nginx' } },
      spec: {},
    }),
  ],
  [
    'the storage class',
    object('v1', 'PersistentVolumeClaim', {
      metadata: { annotations: { 'volume.beta.kubernetes.io/storage-class': 'fast' } },
      spec: {},
    }),
  ],
])('%s is fixed only if asked, and says what it assumed', async (_, original) => {
  expect((await fixObject(original)).object).toEqual(original);
  const { fixes, findings } = await fixObject(original, { unsafe: true });
  expect(fixes).toMatchObject([{ applicability: 'unsafe', caveat: expect.stringMatching(/\w/) }]);
  expect(findings).toEqual([]);
});

test('seccomp and AppArmor annotations become fields', async () => {
  const { object: fixed } = await fixObject(
    annotated({
      'seccomp.security.alpha.kubernetes.io/pod': 'docker/default',
      'container.apparmor.security.beta.kubernetes.io/app': 'localhost/strict',
    }),
  );
  const securityContext = { appArmorProfile: { type: 'Localhost', localhostProfile: 'strict' } };
  expect(fixed.spec.template).toEqual(
    podTemplate({
      securityContext: { seccompProfile: { type: 'RuntimeDefault' } },
      containers: [{ name: 'app', image: 'nginx', securityContext }],
    }),
  );
});

test('a derived selector that pins a chart label is pointed out', async () => {
  const labels = { app: 'web', chart: 'web-1.0' };
  const old = object('apps/v1beta1', 'StatefulSet', { spec: { template: podTemplate({}, { labels }) } });
  const { object: fixed, fixes } = await fixObject(old);
  expect(fixed.spec.selector).toEqual({ matchLabels: labels });
  expect(fixes[0].note).toContain('pins `chart`');
});

test('a half-migrated object is finished', async () => {
  const backend = { serviceName: 'a', servicePort: 80 };
  const half = object('networking.k8s.io/v1', 'Ingress', { spec: { rules: [{ http: { paths: [{ backend }] } }] } });
  const { object: fixed, findings } = await fixObject(half);
  expect(fixed.spec.rules[0].http.paths).toEqual([
    { pathType: 'ImplementationSpecific', backend: { service: { name: 'a', port: { number: 80 } } } },
  ]);
  expect(findings).toEqual([]);
});

test('a patch gains no defaults, which would override its base', async () => {
  const patch = object('extensions/v1beta1', 'Deployment', { spec: { replicas: 3 } });
  expect((await fixObject(patch)).object).toEqual({ ...patch, apiVersion: 'apps/v1' });
});

test('a typed list is no longer refused once its items are converted', async () => {
  const list = { apiVersion: 'batch/v1beta1', kind: 'CronJobList', items: [{ metadata: { name: 'a' } }] };
  const { object: fixed } = await fixObject(list);
  expect(fixed.items).toEqual([{ apiVersion: 'batch/v1', kind: 'CronJob', metadata: { name: 'a' } }]);
});

test('a CRD’s shared settings go to each version, and its webhook moves', async () => {
  const clientConfig = { url: 'https://example.com' };
  const { object: fixed } = await fixObject(
    oldCrd({
      preserveUnknownFields: false,
      versions: [
        { name: 'v1', served: true, storage: true },
        { name: 'v2', served: true, storage: false },
      ],
      validation: { openAPIV3Schema: { type: 'object' } },
      subresources: { status: {} },
      additionalPrinterColumns: [{ name: 'Size', type: 'integer', JSONPath: '.spec.size' }],
      conversion: { strategy: 'Webhook', webhookClientConfig: clientConfig },
    }),
  );
  const shared = {
    schema: { openAPIV3Schema: { type: 'object' } },
    subresources: { status: {} },
    additionalPrinterColumns: [{ name: 'Size', type: 'integer', jsonPath: '.spec.size' }],
  };
  expect(fixed.spec.versions).toEqual([
    { name: 'v1', served: true, storage: true, ...shared },
    { name: 'v2', served: true, storage: false, ...shared },
  ]);
  expect(fixed.spec.conversion.webhook).toEqual({ clientConfig, conversionReviewVersions: ['v1beta1'] });
});

describe('a PodSecurityPolicy', () => {
  const policy = (spec) => object('policy/v1beta1', 'PodSecurityPolicy', { spec });
  const strict = {
    allowPrivilegeEscalation: false,
    requiredDropCapabilities: ['ALL'],
    runAsUser: { rule: 'MustRunAsNonRoot' },
    volumes: ['secret'],
  };

  test.each([
    ['privileged', { hostNetwork: true }, '`baseline` would refuse what it allows in `hostNetwork`'],
    ['baseline', { readOnlyRootFilesystem: true }, 'does not enforce its'],
    ['restricted', strict, 'Nothing will fill in pods as it did for `runAsUser`'],
  ])('is told its nearest level, %s', async (level, spec, words) => {
    const [{ fix }] = (await checkText(policy(spec))).findings;
    expect(fix.caveat).toContain(`pod-security.kubernetes.io/enforce=${level}`);
    expect(fix.caveat).toContain(words);
  });

  test('is never deleted', async () => {
    expect((await fixObject(policy(strict), { unsafe: true })).object).toEqual(policy(strict));
  });
});

test('an old node label is swapped in every term that names it', async () => {
  const term = (value) => ({ matchExpressions: [{ key: 'beta.kubernetes.io/arch', operator: 'In', values: [value] }] });
  const required = { nodeSelectorTerms: [term('amd64'), term('arm64')] };
  const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: required } };
  const { text } = await fixObject(deployment(podTemplate({ affinity })));
  expect(text.match(/key: .*/g)).toEqual(['key: kubernetes.io/arch', 'key: kubernetes.io/arch']);
});
