import { object, oldCrd, podTemplate } from './objects.ts';

const template = podTemplate({}, { labels: { app: 'web', tier: 'front' } });
const selector = { matchLabels: { app: 'web' } };
const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
const service = { apiVersion: 'v1', kind: 'Service', name: 'web' };
const autoscaler = (...metrics) =>
  object('autoscaling/v2beta1', 'HorizontalPodAutoscaler', { spec: { scaleTargetRef, maxReplicas: 3, metrics } });
const priorityLevel = (version, assuredConcurrencyShares) =>
  object(`flowcontrol.apiserver.k8s.io/${version}`, 'PriorityLevelConfiguration', {
    spec: { type: 'Limited', limited: { assuredConcurrencyShares, limitResponse: { type: 'Reject' } } },
  });

/** Objects in removed versions, by a release that serves both that version and its successor. */
export const OLD_OBJECTS = {
  1.17: {
    'a Deployment': object('extensions/v1beta1', 'Deployment', { spec: { template, rollbackTo: { revision: 2 } } }),
    'a Deployment that is recreated': object('extensions/v1beta1', 'Deployment', {
      spec: { template, strategy: { type: 'Recreate' } },
    }),
    'a Deployment with half a strategy': object('extensions/v1beta1', 'Deployment', {
      spec: { template, selector, strategy: { rollingUpdate: { maxUnavailable: 0 } } },
    }),
    'an apps/v1beta1 Deployment': object('apps/v1beta1', 'Deployment', { spec: { template } }),
    'a DaemonSet': object('extensions/v1beta1', 'DaemonSet', { spec: { template, templateGeneration: 4 } }),
    'a StatefulSet': object('apps/v1beta1', 'StatefulSet', { spec: { template, serviceName: 'web' } }),
    'a ReplicaSet': object('extensions/v1beta1', 'ReplicaSet', { spec: { template } }),
    'an apps/v1beta2 ReplicaSet': object('apps/v1beta2', 'ReplicaSet', { spec: { template, selector } }),
    'a NetworkPolicy': object('extensions/v1beta1', 'NetworkPolicy', {
      spec: { podSelector: {}, egress: [{ ports: [{ port: 53 }], to: [{ ipBlock: { cidr: '10.0.0.0/8' } }] }] },
    }),
    'an alpha RoleBinding': object('rbac.authorization.k8s.io/v1alpha1', 'RoleBinding', {
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'reader' },
      subjects: [{ kind: 'User', name: '*', apiVersion: 'rbac.authorization.k8s.io/v1alpha1' }],
    }),
  },
  1.21: {
    'an Ingress': object('extensions/v1beta1', 'Ingress', {
      spec: {
        backend: { serviceName: 'fallback', servicePort: 'http' },
        rules: [{ http: { paths: [{ path: '/a', backend: { serviceName: 'web', servicePort: 80 } }] } }],
      },
    }),
    'an IngressClass': object('networking.k8s.io/v1beta1', 'IngressClass', { spec: { controller: 'example.com/a' } }),
    'an EndpointSlice': object('discovery.k8s.io/v1beta1', 'EndpointSlice', {
      addressType: 'IPv4',
      ports: [{ port: 80 }],
      endpoints: [
        {
          addresses: ['10.0.0.1'],
          nodeName: 'one',
          topology: { 'kubernetes.io/hostname': 'one', 'topology.kubernetes.io/zone': 'a' },
        },
      ],
    }),
    'a budget with an empty selector': object('policy/v1beta1', 'PodDisruptionBudget', {
      spec: { minAvailable: 1, selector: {} },
    }),
    'a budget with no selector': object('policy/v1beta1', 'PodDisruptionBudget', { spec: { minAvailable: 1 } }),
    'a Lease': object('coordination.k8s.io/v1beta1', 'Lease', { spec: { holderIdentity: 'one' } }),
    'a PriorityClass': object('scheduling.k8s.io/v1beta1', 'PriorityClass', { value: 10 }),
    'an alpha RuntimeClass': object('node.k8s.io/v1alpha1', 'RuntimeClass', {
      spec: { runtimeHandler: 'runsc', scheduling: { nodeSelector: { sandbox: 'yes' } } },
    }),
    'a CSIDriver': object('storage.k8s.io/v1beta1', 'CSIDriver', { spec: {} }),
    'an Event': object('events.k8s.io/v1beta1', 'Event', {
      eventTime: '2021-01-01T00:00:00.000000Z',
      reportingController: 'example.com/a',
      reportingInstance: 'one',
      action: 'Scale',
      reason: 'Load',
      type: 'Normal',
      regarding: { ...service, namespace: 'default' },
    }),
  },
  1.24: {
    'a resource metric': autoscaler(
      { type: 'Resource', resource: { name: 'cpu', targetAverageUtilization: 50 } },
      { type: 'Resource', resource: { name: 'memory', targetAverageValue: '1Gi' } },
    ),
    'a pods metric': autoscaler({ type: 'Pods', pods: { metricName: 'qps', selector, targetAverageValue: '1k' } }),
    'object metrics': autoscaler(
      { type: 'Object', object: { target: service, metricName: 'qps', selector, targetValue: '10' } },
      { type: 'Object', object: { target: service, metricName: 'lag', targetValue: '10', averageValue: '2' } },
    ),
    'external metrics': autoscaler(
      { type: 'External', external: { metricName: 'queue', metricSelector: selector, targetValue: '30' } },
      { type: 'External', external: { metricName: 'lag', targetAverageValue: '5' } },
    ),
  },
};

/** The same, for kinds that no one release serves in both versions, or that must not be stored. */
export const OTHER_OLD_OBJECTS = [
  priorityLevel('v1beta2', 10),
  // The server loses `container` when it reads v2beta1, and then refuses the object.
  autoscaler({
    type: 'ContainerResource',
    containerResource: { name: 'cpu', container: 'app', targetAverageUtilization: 50 },
  }),
  object('admissionregistration.k8s.io/v1beta1', 'MutatingWebhookConfiguration', {
    webhooks: [{ name: 'a.example.com', clientConfig: { url: 'https://example.com' } }],
  }),
  oldCrd({
    subresources: { status: {} },
    versions: [
      { name: 'v1', served: true, storage: true },
      { name: 'v2', served: true, storage: false },
    ],
    validation: { openAPIV3Schema: { properties: { spec: { type: 'object', description: 'Two\nlines: # one\n' } } } },
  }),
];
