import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { callers, UsageError } from '../src/index.ts';
import { tar, zip } from './support/archives.ts';
import { callersIn, counts, current, event, jsonLines } from './support/audit.ts';
import { runs } from './support/fuzz.ts';
import { CRON_JOB, object } from './support/objects.ts';
import { blocking, checkFiles, checkText, cli, folder } from './support/project.ts';

const EVENTS = [
  current({ at: '09:00:00' }),
  event({ auditID: 'watch', verb: 'watch', stage: 'RequestReceived' }),
  current({ requestObject: { items: [{ note: 'a "quoted" } brace\n' }] } }),
  event({ auditID: 'watch', verb: 'watch', at: '10:05:00' }),
  event({ at: '10:06:00' }),
  current({ at: '11:00:00' }),
];
const LOG = jsonLines(EVENTS);
const TEXTS = EVENTS.map((one) => JSON.stringify(one));
const pretty = (value) => JSON.stringify(value, null, 2);

const googleEntry = ({ auditID, user, userAgent, verb, objectRef: ref, stageTimestamp }) => ({
  operation: { id: auditID },
  protoPayload: {
    authenticationInfo: { principalEmail: user.username },
    methodName: `io.k8s.${ref.apiGroup ?? 'core'}.${ref.apiVersion}.${ref.resource}.${verb}`,
    requestMetadata: { callerSuppliedUserAgent: userAgent },
    resourceName: `${ref.apiGroup ?? 'core'}/${ref.apiVersion}/namespaces/shop/${ref.resource}/web/status`,
    serviceName: 'k8s.io',
  },
  timestamp: stageTimestamp,
});
const azureRow = (one) => ({
  AuditId: one.auditID,
  Verb: one.verb,
  User: JSON.stringify(one.user),
  UserAgent: one.userAgent,
  ObjectRef: JSON.stringify(one.objectRef),
  RequestReceivedTime: one.requestReceivedTimestamp,
});

const FORMATS = {
  lines: LOG,
  'no last line break': LOG.trimEnd(),
  CRLF: LOG.replaceAll('\n', '\r\n'),
  'a byte order mark': `\uFEFF${LOG}`,
  'UTF-16': Buffer.from(`\uFEFF${LOG}`, 'utf16le'),
  gzip: gzipSync(LOG),
  'joined gzip files': Buffer.concat(TEXTS.map((text) => gzipSync(`${text}\n`))),
  'pretty-printed': EVENTS.map(pretty).join('\n'),
  'no separator': TEXTS.join(''),
  'an array': JSON.stringify(EVENTS),
  'an EventList': pretty({ kind: 'EventList', apiVersion: 'audit.k8s.io/v1', metadata: {}, items: EVENTS }),
  'node names': TEXTS.map((text) => `master-0 ${text}\n`).join(''),
  'an S3 export': TEXTS.map((text) => `2021-07-01T10:00:00.000Z ${text}\n`).join(''),
  'CloudWatch events': pretty({ events: TEXTS.map((message) => ({ message })), nextToken: 'a]{"' }),
  'Firehose records': TEXTS.map((message) => JSON.stringify({ logEvents: [{ message }] })).join(''),
  'Logs Insights': pretty({ results: TEXTS.map((value) => [{ field: '@message', value }]) }),
  'GKE entries': pretty(EVENTS.map(googleEntry)),
  'Event Hub records': pretty({ records: ['I0701 {not json', ...TEXTS].map((log) => ({ properties: { log } })) }),
  'AzureDiagnostics rows': pretty(TEXTS.map((text) => ({ log_s: text }))),
  'AzureDiagnostics tables': pretty({ tables: [{ name: 'a', rows: TEXTS.map((text) => ['kube-audit', text]) }] }),
  'AzureDiagnostics as CSV': `Category,log_s\r\n${TEXTS.map((text) => `kube-audit,"${text.replaceAll('"', '""')}"\r\n`).join('')}`,
  'AKSAudit rows': jsonLines(EVENTS.map(azureRow)),
};

describe.each(Object.entries(FORMATS))('a log with %s', (_, content) => {
  const expected = {
    callers: [
      {
        user: 'router',
        verbs: ['list', 'watch'],
        requests: 2,
        firstSeen: '2021-07-01T10:00:00Z',
        lastSeen: '2021-07-01T10:06:00Z',
      },
    ],
    gaps: [],
    checked: { events: 6 },
    window: { first: '2021-07-01T09:00:00Z', last: '2021-07-01T11:00:00Z' },
  };

  test('gives the same callers, however its bytes arrive', async () => {
    const bytes = Buffer.from(content);
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 2000 }), async (size) => {
      async function* stdin() {
        for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      expect(await callers({ paths: ['-'], stdin: stdin(), to: '1.22' })).toMatchObject(expected);
    });
    await fc.assert(property, runs(15));
  });

  test('is known to `check` by its text', async () => {
    expect((await checkText(content, { to: '1.22' })).findings).toMatchObject([
      { severity: 'error', caller: { requests: 2 } },
    ]);
  });
});

describe('a must-gather', () => {
  const files = {
    'audit_logs/kube-apiserver/master-0-audit-2021-07-01T10-01-00.000.log.gz': gzipSync(jsonLines(EVENTS.slice(0, 2))),
    'audit_logs/kube-apiserver/master-0-audit.log.gz': gzipSync(jsonLines(EVENTS.slice(2))),
    'audit_logs/kube-apiserver/master-0-termination.log.gz': gzipSync('I0701 stopping {\n'),
    'audit_logs/kube-apiserver.audit_logs_listing': 'master-0 audit.log\n',
    'namespaces/shop/batch/cronjobs.yaml': CRON_JOB,
  };
  const PACKINGS = {
    folder: async () => ({ ...files, '.gitignore': 'nothing\n' }),
    tar: async () => ({ 'must-gather.tar': await tar(files) }),
    'gzipped tar': async () => ({ 'must-gather.tar.gz': gzipSync(await tar(files)) }),
    zip: async () => ({ 'must-gather.zip': zip(files) }),
  };

  test.each(Object.keys(PACKINGS))('as a %s counts a request that spans two files once', async (packing) => {
    const packed = await PACKINGS[packing]();
    const report = await callersIn(packed);
    expect([counts(report), report.gaps]).toEqual([['router 2'], []]);
    const { findings } = await checkFiles(packed, { to: '1.25' });
    expect(findings.map(({ subject }) => subject).sort()).toEqual(['CronJob nightly', 'caller router']);
  });

  test('that is cut off keeps what came before', async () => {
    const whole = await tar({
      'a/audit.log': LOG,
      'b/audit.log': jsonLines(Array.from({ length: 99 }, () => current())),
    });
    const report = await callersIn({ 'must-gather.tar': whole.subarray(0, whole.length - 9000) });
    expect([counts(report), blocking(report).length]).toEqual([['router 2'], 1]);
  });
});

test.each([
  ['last line', `${LOG}${TEXTS[0].slice(0, 90)}`, 7],
  ['line in the middle', `${TEXTS[0].slice(0, 90)}\n${LOG}`, 1],
  ['line that another follows at once', `${TEXTS[0]}\n${TEXTS[0].slice(0, 90)}${LOG}`, 2],
  ['line that ends in a brace', `${LOG}${TEXTS[4].slice(0, TEXTS[4].indexOf('}') + 1)}\n${TEXTS[0]}\n`, 7],
  ['envelope', FORMATS['CloudWatch events'].replace(/\][^\]]*\][^\]]*$/, ''), expect.any(Number)],
])('a cut-off %s is a gap, and the rest is counted', async (_, text, line) => {
  const report = await callersIn({ 'audit.log': text });
  expect(counts(report)).toEqual(['router 2']);
  expect(report.gaps).toMatchObject([{ blocking: true, location: { file: 'audit.log', line } }]);
});

test('a cut-off gzip file keeps what was counted', async () => {
  const packed = gzipSync(LOG + jsonLines(Array.from({ length: 3000 }, () => current())));
  const report = await callersIn({ 'audit.log.gz': packed.subarray(0, packed.length >> 1) });
  expect([counts(report), blocking(report).length]).toEqual([['router 2'], 1]);
});

test('an event that EKS cut short is counted, and does not block', async () => {
  const message = `${JSON.stringify(event({ requestObject: { big: 'x'.repeat(99) } })).slice(0, -150)}[Truncated...]`;
  const report = await callersIn({ 'events.json': pretty({ events: [{ message }, { message: TEXTS[0] }] }) });
  expect(counts(report)).toEqual(['router 1']);
  expect(report.gaps).toMatchObject([{ blocking: false }]);
});

test.each([
  ['system:kube-controller-manager', 'kube-controller-manager/v1.21', 'info'],
  ['system:serviceaccount:kube-system:generic-garbage-collector', 'kube-controller-manager/v1.21', 'info'],
  ['system:serviceaccount:kube-system:cronjob-controller', 'kube-controller-manager/v1.21', 'info'],
  ['system:serviceaccount:kube-system:external-dns', 'external-dns/v0.7', 'error'],
  ['system:serviceaccount:shop:default', 'kube-controller-manager/v1.21', 'error'],
])('%s as %s is an %s', async (user, userAgent, severity) => {
  expect((await callersIn({ 'audit.log': jsonLines([event({ user, userAgent })]) })).callers).toMatchObject([
    { severity },
  ]);
});

test('discovery, a custom resource of the same name and a current version are no use of an old API', async () => {
  const others = [
    { ...event(), objectRef: undefined },
    event({ api: 'example.com/v1beta1' }),
    event({ api: 'networking.k8s.io/v1' }),
  ];
  expect(await callersIn({ 'audit.log': jsonLines([current(), ...others]) })).toMatchObject({ callers: [], gaps: [] });
});

describe('proving that a client has stopped', () => {
  const files = {
    'audit.log': LOG + jsonLines([current({ user: 'router', at: '12:00:00' }), event({ user: 'other' })]),
  };

  test.each([
    [{ users: ['router'] }, ['router 2']],
    [{ users: ['router'], since: '2021-07-01T10:05:30Z' }, ['router 1']],
    [{ users: ['router'], since: '2021-07-01 12:30+02:00' }, []],
    [{ users: ['operator'] }, []],
  ])('%j leaves %j', async (options, expected) => {
    const report = await callersIn(files, options);
    expect([counts(report), report.gaps]).toEqual([expected, []]);
  });

  test.each([{ users: ['routr'] }, { since: '1h' }])('%j proves nothing, and says so', async (options) => {
    expect(blocking(await callersIn(files, options))).toHaveLength(1);
  });

  test('a time that is none is refused', () =>
    expect(callersIn(files, { since: 'Tuesday' })).rejects.toThrow(UsageError));
});

test('a log of writes alone says that readers are not in it', async () => {
  const { gaps } = await callersIn({ 'audit.log': jsonLines([current({ verb: 'create' })]) });
  expect(gaps).toMatchObject([{ reason: expect.stringContaining('no get, list or watch'), blocking: false }]);
});

test('.gitignore hides no log from `callers`', async () => {
  expect(counts(await callersIn({ '.gitignore': '*.log\n', 'audit.log': LOG }))).toEqual(['router 2']);
});

test.each([
  [['notes.txt'], 3],
  [['.'], 3],
  [['notes.txt', 'clean.log'], 3],
])('%j, with no event in a file, exits %i', (paths, status) => {
  const cwd = folder({ 'notes.txt': 'hello\n', ...(paths.length > 1 && { 'clean.log': jsonLines([current()]) }) });
  expect(cli(['callers', ...paths], { cwd }).status).toBe(status);
});

test('a manifest that quotes an event is still a manifest', async () => {
  const report = await checkText([object('v1', 'ConfigMap', { data: { sample: TEXTS[1] } })]);
  expect(report).toMatchObject({ findings: [], checked: { objects: 1 } });
});

test("a caller's name cannot steer the terminal", () => {
  const cwd = folder({ 'audit.log': jsonLines([event({ user: '::error::\x1b[2J\n' })]) });
  const { stdout, status } = cli(['callers', 'audit.log', '--to', '1.22'], { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain('| ::error::\\u001b[2J\\u000a');
});
