import { type Fields, isFields, listAt, parseJson, stringAt, valueAt } from '../../model/value.ts';

/** One stage of one request, whatever service exported it. */
export interface AuditEvent {
  id: string | undefined;
  user: string;
  impersonated: string | undefined;
  userAgent: string;
  sourceIP: string | undefined;
  verb: string;
  /** Empty for a request that names no resource, such as discovery. */
  apiVersion: string;
  resource: string;
  /** When the request came, and when this stage was written. */
  received: number;
  written: number;
}

/** Where exports keep the event: CloudWatch, Logs Insights, Azure, and log shippers. */
const WRAPPERS = ['message', '@message', 'value', 'log', 'log_s', 'properties', 'jsonPayload', '_source'];

const timeOf = (text: string | undefined): number => Date.parse(text ?? '');

function joinVersion(group: string | undefined, version: string | undefined): string {
  return group && version && !version.includes('/') ? `${group}/${version}` : (version ?? '');
}

function nativeEvent(event: Fields): AuditEvent {
  const received = timeOf(stringAt(event, 'requestReceivedTimestamp') ?? stringAt(event, 'timestamp'));
  const reference = (field: string): string | undefined => stringAt(event, 'objectRef', field);
  return {
    id: stringAt(event, 'auditID'),
    user: stringAt(event, 'user', 'username') ?? '',
    impersonated: stringAt(event, 'impersonatedUser', 'username'),
    userAgent: stringAt(event, 'userAgent') ?? '',
    sourceIP: stringAt(listAt(event, 'sourceIPs')[0]),
    verb: stringAt(event, 'verb') ?? '',
    apiVersion: joinVersion(reference('apiGroup'), reference('apiVersion')),
    resource: reference('resource') ?? '',
    received,
    written: timeOf(stringAt(event, 'stageTimestamp')) || received,
  };
}

/** GKE has `GROUP/VERSION[/namespaces/NAME]/RESOURCE/...` in place of `objectRef`. */
function googleEvent(entry: Fields): AuditEvent {
  const field = (...path: string[]): string | undefined => stringAt(entry, 'protoPayload', ...path);
  const method = field('methodName') ?? '';
  const isResource = method.split('.').length > 3;
  const [group, version, ...rest] = isResource ? (field('resourceName') ?? '').split('/') : [];
  const time = timeOf(stringAt(entry, 'timestamp'));
  return {
    id: stringAt(entry, 'operation', 'id') ?? stringAt(entry, 'insertId'),
    user: field('authenticationInfo', 'principalEmail') ?? field('authenticationInfo', 'principalSubject') ?? '',
    impersonated: field('authenticationInfo', 'authoritySelector'),
    userAgent: field('requestMetadata', 'callerSuppliedUserAgent') ?? '',
    sourceIP: field('requestMetadata', 'callerIp'),
    verb: method.slice(method.lastIndexOf('.') + 1),
    apiVersion: joinVersion(group === 'core' ? '' : group, version),
    resource: (rest[0] === 'namespaces' ? rest[2] : undefined) ?? rest[0] ?? '',
    received: time,
    written: time,
  };
}

function parsed(value: unknown): unknown {
  return typeof value === 'string' ? parseJson(value) : value;
}

/** A row of Azure's AKSAudit table, whose structured columns may come as JSON text. */
function azureEvent(row: Fields): AuditEvent {
  return nativeEvent({
    auditID: row.AuditId,
    user: parsed(row.User),
    impersonatedUser: parsed(row.ImpersonatedUser),
    userAgent: row.UserAgent,
    sourceIPs: parsed(row.SourceIps),
    verb: row.Verb,
    objectRef: parsed(row.ObjectRef),
    requestReceivedTimestamp: row.RequestReceivedTime ?? row.TimeGenerated,
    stageTimestamp: row.StageReceivedTime,
  });
}

/** The event in a record; or the text of one that is cut off; or nothing, if it is a record of something else. */
export function eventIn(record: unknown, depth = 0): AuditEvent | string | undefined {
  if (typeof record === 'string') {
    if (!/^\s*\{/.test(record) || !/auditID|protoPayload/.test(record)) return undefined;
    const value = parsed(record);
    return value === undefined ? record : eventIn(value, depth + 1);
  }
  if (!isFields(record) || depth > 6) return undefined;
  if (typeof record.auditID === 'string' && 'verb' in record) return nativeEvent(record);
  if (valueAt(record, 'protoPayload', 'serviceName') === 'k8s.io') return googleEvent(record);
  if (typeof record.AuditId === 'string' && 'Verb' in record) return azureEvent(record);
  for (const key of WRAPPERS) {
    const found = eventIn(record[key], depth + 1);
    if (found) return found;
  }
  return undefined;
}

/** Who called what comes before the bodies, so an event that is cut off after `objectRef` can still be counted. */
export function salvage(text: string): AuditEvent | undefined {
  const start = /^.*?"objectRef":\s*\{[^{}]*\}/s.exec(text.slice(0, 65536))?.[0];
  const event = start === undefined ? undefined : eventIn(parsed(`${start}}`));
  return typeof event === 'object' ? event : undefined;
}
