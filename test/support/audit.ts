import { callers } from '../../src/index.ts';
import { folder } from './project.ts';

let serial = 0;

/** One event, with its fields in the order that a server writes them. */
export function event({
  user = 'router',
  api = 'extensions/v1beta1',
  resource = 'ingresses',
  at = '10:00:00',
  ...rest
} = {}) {
  const [apiVersion, apiGroup] = api.split('/').reverse();
  const {
    auditID = `id-${serial++}`,
    verb = 'list',
    stage = 'ResponseComplete',
    userAgent = 'client/1.0',
    ...extra
  } = rest;
  return {
    kind: 'Event',
    apiVersion: 'audit.k8s.io/v1',
    level: 'Metadata',
    auditID,
    stage,
    requestURI: `/apis/${api}/${resource}`,
    verb,
    user: { username: user },
    sourceIPs: ['192.0.2.1'],
    userAgent,
    objectRef: { resource, namespace: 'shop', apiGroup, apiVersion },
    ...extra,
    requestReceivedTimestamp: `2021-07-01T${at}.000000Z`,
    stageTimestamp: `2021-07-01T${at}.000000Z`,
  };
}

export const current = (fields = {}) => event({ api: 'v1', resource: 'pods', user: 'operator', ...fields });

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

export const callersIn = (files, options = {}) => callers({ paths: ['.'], cwd: folder(files), to: '1.22', ...options });

export const counts = (report) => report.callers.map(({ user, requests }) => `${user} ${requests}`);
