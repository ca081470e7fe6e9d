import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import yaml from 'js-yaml';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { repairRelease } from '../../src/api/repair-release.ts';
import { check } from '../../src/index.ts';
import { encodeRelease } from '../../src/readers/helm/stored-release.ts';
import { kubeconfig, listen } from '../support/loopback.ts';
import { CRON_JOB, object } from '../support/objects.ts';
import { blocking, checkText, cli, folder, read } from '../support/project.ts';
import { apiserver, useServer } from '../support/real.ts';

const RBAC = 'rbac.authorization.k8s.io';
const keys = mkdtempSync(join(tmpdir(), 'seaworthy-keys-'));
const [CERTIFICATE, KEY] = [join(keys, 'client.crt'), join(keys, 'client.key')];
const request = [
  'req',
  '-x509',
  '-newkey',
  'rsa:2048',
  '-nodes',
  '-subj',
  '/CN=reader',
  '-keyout',
  KEY,
  '-out',
  CERTIFICATE,
];
execFileSync('openssl', request, { stdio: 'ignore' });
afterAll(() => rmSync(keys, { recursive: true }));

describe('a real 1.24', () => {
  const server = useServer('1.24', [`--client-ca-file=${CERTIFICATE}`]);
  let [cluster, token] = [{}, ''];
  const READER = { 'client-certificate': CERTIFICATE, 'client-key': KEY };
  const scan = (context, options = {}, files = {}) =>
    check({
      cwd: folder({ config: kubeconfig({ test: { cluster, ...context } }), ...files }),
      cluster: { kubeconfig: 'config', ...options },
    });
  const writers = ({ findings }) =>
    findings.flatMap(({ writer, subject }) => (writer ? `${subject} by ${writer.manager}` : []));
  const EXPECTED = ['CronJob nightly by deployer'];

  /** A proxy that calls the server as its admin, unless `interfere` answers first. */
  async function through(interfere) {
    const proxy = createServer(async (incoming, response) => {
      const body = await text(incoming);
      if (await interfere(incoming, response)) return;
      const answer = await server.api.send(incoming.method, incoming.url, body ? JSON.parse(body) : undefined);
      response
        .writeHead(answer.status)
        .end(typeof answer.body === 'string' ? answer.body : JSON.stringify(answer.body));
    });
    return { cluster: { server: `http://127.0.0.1:${await listen(proxy)}` } };
  }

  beforeAll(async () => {
    const config = yaml.load(readFileSync(server.kubeconfig, 'utf8'));
    [cluster, token] = [config.clusters[0].cluster, config.users[0].user.token];
    const created = [
      await server.create(yaml.load(CRON_JOB), '?fieldManager=deployer'),
      await server.create(yaml.load(cli(['rbac']).stdout)),
      await server.create(
        object(`${RBAC}/v1`, 'ClusterRoleBinding', {
          roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: 'seaworthy' },
          subjects: [{ apiGroup: RBAC, kind: 'User', name: 'reader' }],
        }),
      ),
    ];
    expect(created.map(({ status }) => status)).toEqual([201, 201, 201]);
  });

  test('has nothing to report but what was put in it', async () => {
    const report = await scan({ user: { token } });
    expect([writers(report), report.gaps]).toEqual([EXPECTED, []]);
    const loud = report.findings.filter(({ severity }) => severity !== 'info').map(({ subject }) => subject);
    expect(loud.sort()).toEqual(['CronJob nightly', 'apiserver_requested_deprecated_apis']);
  });

  test('gives the same finding from a dump', async () => {
    const args = ['get', 'cronjobs', '-A', '-o', 'yaml', '--show-managed-fields', '--kubeconfig', server.kubeconfig];
    const dump = execFileSync(join(apiserver('bin', '1.24'), 'kubectl'), args);
    expect(writers(await checkText(dump, { to: '1.25' }))).toEqual(EXPECTED);
  });

  test('lets the least role, by a client certificate, read all but Helm’s storage', async () => {
    const report = await scan({ user: READER });
    expect([writers(report), blocking(report)]).toEqual([EXPECTED, []]);
    expect(report.gaps.map(({ what }) => /on `(\w+)`/.exec(what)[1])).toEqual(['configmaps', 'secrets']);
  });

  test('tells a user with no role what is missing', async () => {
    const report = await scan({ user: { token, as: 'nobody' } });
    expect(blocking(report).map(({ what }) => what)).toContainEqual(
      expect.stringContaining('`list` on `cronjobs.batch`'),
    );
  });

  test('takes a token from a plugin, which runs once', async () => {
    const log = folder();
    const script = `require('fs').appendFileSync(process.argv[1], JSON.parse(process.env.KUBERNETES_EXEC_INFO).spec.cluster.server);
      console.log(JSON.stringify({ status: { token: process.env.TOKEN } }))`;
    const exec = {
      command: process.execPath,
      args: ['-e', script, join(log, 'runs')],
      env: [{ name: 'TOKEN', value: token }],
      provideClusterInfo: true,
    };
    expect(writers(await scan({ user: { exec } }))).toEqual(EXPECTED);
    expect(read(log, 'runs')).toBe(cluster.server);
  });

  test('is not trusted without its certificate authority', async () => {
    const report = await scan({ cluster: { server: cluster.server }, user: { token } });
    expect(blocking(report)).toMatchObject([{ reason: expect.stringContaining('certificate') }]);
  });

  test('is reached through a proxy', async () => {
    let tunnels = 0;
    const proxy = createServer().on('connect', (_, socket) => {
      const upstream = connect(new URL(cluster.server).port, '127.0.0.1', () =>
        socket.write('HTTP/1.1 200 OK\r\n\r\n'),
      );
      for (const end of [socket, upstream]) end.on('error', () => {}).on('close', () => upstream.destroy());
      socket.pipe(upstream).pipe(socket);
      tunnels++;
    });
    const proxied = { ...cluster, 'proxy-url': `http://127.0.0.1:${await listen(proxy)}` };
    expect(writers(await scan({ cluster: proxied, user: READER }))).toEqual(EXPECTED);
    expect(tunnels).toBeGreaterThan(0);
  });

  test('is read whole through a proxy that throttles and drops connections', async () => {
    const seen = [];
    const troubles = [
      (response) => response.writeHead(429, { 'retry-after': '0' }).end(),
      (response) => response.destroy(),
      (response) => response.writeHead(200, { 'content-length': 99 }).write('{"items"', () => response.destroy()),
    ];
    const context = await through(({ method, url }, response) => {
      const trouble = troubles[seen.filter((one) => one === `${method} ${url}`).length];
      seen.push(`${method} ${url}`);
      trouble?.(response);
      return trouble !== undefined;
    });
    const report = await scan(context);
    expect([writers(report), report.gaps]).toEqual([EXPECTED, []]);
    expect(seen.filter((one) => !one.startsWith('GET '))).toEqual([]);
    // These have no version but a beta one in this release.
    const beta = new Set(seen.flatMap((one) => /beta\d\/(\w+)/.exec(one)?.[1] ?? []));
    expect([...beta].sort()).toEqual(['flowschemas', 'podsecuritypolicies', 'prioritylevelconfigurations']);
  });

  test('is read on past an aggregated API that is down', async () => {
    const report = await scan(
      await through(({ url }, response) => url === '/apis/policy/v1' && response.writeHead(503).end()),
    );
    expect(writers(report)).toEqual(EXPECTED);
    expect(blocking(report)).toMatchObject([{ what: 'API policy/v1 in cluster:test' }]);
  });

  test('keeps a release that changed while it was being repaired', async () => {
    const manifest = 'apiVersion: rbac.authorization.k8s.io/v1beta1\nkind: Role\nmetadata:\n  name: a\n';
    const secret = object('v1', 'Secret', {
      metadata: { name: 'sh.helm.release.v1.app.v1', labels: { owner: 'helm', name: 'app' } },
      data: { release: encodeRelease({ name: 'app', version: 1, info: { status: 'deployed' }, manifest }, 'Secret') },
    });
    const path = `${server.path(secret)}/${secret.metadata.name}`;
    await server.create(secret);
    const context = await through(async ({ method }) => {
      if (method === 'PUT') await server.api.send('PATCH', path, { metadata: { labels: { status: 'superseded' } } });
    });
    const cwd = folder({ config: kubeconfig({ test: context }) });
    const repair = await repairRelease({
      name: 'app',
      kubeconfig: join(cwd, 'config'),
      apply: true,
      backup: join(cwd, 'backup'),
    });
    expect(repair).toMatchObject({ written: [], failure: expect.stringContaining('changed after it was read') });
    expect((await server.api.get(path)).data).toEqual(secret.data);
  });
});
