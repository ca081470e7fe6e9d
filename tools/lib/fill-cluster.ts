import pLimit from 'p-limit';
import type { ApiServer } from './api-server.ts';

const labels = { app: 'web', tier: 'shop' };
const container = {
  name: 'app',
  image: 'example.com/app:1.0',
  env: ['A', 'B', 'C'].map((name) => ({ name, value: name })),
  ports: [{ containerPort: 80 }],
  resources: { requests: { cpu: '100m', memory: '64Mi' } },
  readinessProbe: { httpGet: { path: '/', port: 80 } },
};
const template = { metadata: { labels }, spec: { containers: [container], restartPolicy: 'Always' } };
const job = { spec: { template: { spec: { containers: [container], restartPolicy: 'Never' } } } };

const SHAPES: [path: string, resource: string, fields: object][] = [
  ['/api/v1', 'pods', { spec: template.spec }],
  ['/api/v1', 'services', { spec: { clusterIP: 'None', selector: labels, ports: [{ port: 80 }] } }],
  ['/apis/apps/v1', 'deployments', { spec: { selector: { matchLabels: labels }, template } }],
  ['/apis/batch/v1', 'cronjobs', { spec: { schedule: '@daily', jobTemplate: job } }],
  [
    '/apis/rbac.authorization.k8s.io/v1',
    'roles',
    { rules: [{ apiGroups: [''], resources: ['pods'], verbs: ['get'] }] },
  ],
];

/** Stores objects of a few kinds in equal numbers, and returns those kinds. */
export async function fillCluster(server: ApiServer, total: number): Promise<string[]> {
  const limit = pLimit(16);
  const create = async ([path, resource, fields]: (typeof SHAPES)[number], index: number): Promise<void> => {
    const object = { metadata: { name: `web-${index}`, labels }, ...fields };
    const { status } = await server.send('POST', `${path}/namespaces/default/${resource}`, object);
    if (status !== 201) throw new Error(`creating ${resource} answered ${status}`);
  };
  const indexes = [...Array(total / SHAPES.length).keys()];
  await Promise.all(SHAPES.flatMap((shape) => indexes.map((index) => limit(create, shape, index))));
  return SHAPES.map(([, resource]) => resource);
}
