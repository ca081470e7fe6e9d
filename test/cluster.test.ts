import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { proxyFor } from '../src/host/cluster/agent.ts';
import { check, UsageError } from '../src/index.ts';
import { kubeconfig, listen } from './support/loopback.ts';
import { blocking, cli, folder } from './support/project.ts';

afterEach(() => vi.unstubAllEnvs());

const cronJob = (name) => ({
  metadata: { name, uid: name, managedFields: [{ manager: 'old', apiVersion: 'batch/v1beta1' }] },
});
const CRON_JOBS = '/apis/batch/v1/cronjobs';

/** A cluster with two pages of CronJobs. `interfere` may answer a request in its place. */
async function mockCluster({ version = 'v1.24.9-eks-1', interfere = () => false } = {}) {
  const requests = [];
  const resources = [{ name: 'cronjobs', kind: 'CronJob', namespaced: true, verbs: ['list'] }];
  const answers = {
    '/version': { gitVersion: version },
    '/api': {},
    '/metrics': {},
    '/api/v1': { resources: [] },
    '/apis': { groups: [{ versions: [{ groupVersion: 'batch/v1beta1' }, { groupVersion: 'batch/v1' }] }] },
    '/apis/batch/v1': { resources },
    '/apis/batch/v1beta1': { resources },
    [`${CRON_JOBS}?limit=500`]: { metadata: { continue: 'next' }, items: [cronJob('a')] },
    [`${CRON_JOBS}?limit=500&continue=next`]: { items: [cronJob('b')] },
  };
  const server = createServer((request, response) => {
    requests.push({ url: request.url, at: performance.now() });
    const turn = requests.filter(({ url }) => url === request.url).length;
    if (!interfere(request.url, response, turn))
      response.writeHead(answers[request.url] ? 200 : 404).end(JSON.stringify(answers[request.url]));
  });
  return { requests, cluster: { server: `http://127.0.0.1:${await listen(server)}` } };
}

const checkClusters = (contexts, cluster = {}, options = {}) =>
  check({ cwd: folder({ config: kubeconfig(contexts) }), cluster: { kubeconfig: 'config', ...cluster }, ...options });
const names = ({ findings }) => findings.map(({ object }) => `${object.cluster}/${object.name}`);

test('goes from the version of the server to the next, a page at a time, in the newest API', async () => {
  const prod = await mockCluster();
  const report = await checkClusters({ prod });
  expect(report).toMatchObject({ upgrade: { from: { kubernetes: '1.24' }, to: { kubernetes: '1.25' } }, gaps: [] });
  expect(names(report)).toEqual(['prod/a', 'prod/b']);
  expect(prod.requests.map(({ url }) => url).join()).not.toContain('v1beta1/cronjobs');
});

test('starts an expired listing again, and reports each object once', async () => {
  const interfere = (url, response, turn) => url.includes('continue') && turn === 1 && response.writeHead(410).end();
  const report = await checkClusters({ prod: await mockCluster({ interfere }) });
  expect([names(report), report.gaps]).toEqual([['prod/a', 'prod/b'], []]);
});

test('waits as long as a throttling server asks', async () => {
  const interfere = (url, response, turn) =>
    url === '/apis' && turn === 1 && response.writeHead(429, { 'retry-after': '1' }).end();
  const prod = await mockCluster({ interfere });
  expect(names(await checkClusters({ prod }))).toHaveLength(2);
  const [first, second] = prod.requests.filter(({ url }) => url === '/apis');
  expect(second.at - first.at).toBeGreaterThan(990);
});

test.each([
  ['never answers', () => true, /no answer came in 0.3 seconds/],
  ['stops half way', (response) => response.write('{"items": [') || true, /no answer came/],
  ['is a login page', (response) => response.end('<html>'), /not JSON/],
  ['is refused', (response) => response.writeHead(403).end(), /`list` on `cronjobs.batch`/],
])('a page that %s is a gap, and the pages before it count', async (_, answer, said) => {
  const prod = await mockCluster({ interfere: (url, response) => url.includes('continue') && answer(response) });
  const report = await checkClusters({ prod }, { timeoutSeconds: 0.3 });
  expect(names(report)).toEqual(['prod/a']);
  expect(JSON.stringify(blocking(report))).toMatch(said);
});

test('each context has its own upgrade, and one that fails hides no other', async () => {
  const contexts = {
    old: await mockCluster({ version: 'v1.21.1' }),
    new: await mockCluster(),
    down: await mockCluster({ interfere: (_, response) => response.writeHead(401).end() }),
  };
  const report = await checkClusters(contexts, { allContexts: true });
  expect(report.clusters.map(({ upgrade }) => upgrade.to.kubernetes)).toEqual(['1.22', '1.25']);
  expect(report.findings.map(({ status }) => status)).toEqual(['absent', 'absent', 'deprecated', 'deprecated']);
  expect(blocking(report)).toMatchObject([{ what: 'cluster:down' }]);
  await expect(checkClusters(contexts, { contexts: ['new'] }, { to: '1.22' })).rejects.toThrow(/downgrade/);
});

test('a namespace that does not exist is no clean one', async () => {
  const report = await checkClusters({ prod: await mockCluster() }, { namespaces: ['shpo'] });
  expect(blocking(report)).toContainEqual(expect.objectContaining({ reason: 'there is no such namespace' }));
});

describe('the kubeconfig', () => {
  test('is merged from KUBECONFIG, where the first file wins', async () => {
    const [first, second] = [await mockCluster(), await mockCluster()];
    const cwd = folder({ a: kubeconfig({ prod: first }), b: kubeconfig({ other: second, prod: second }) });
    vi.stubEnv('KUBECONFIG', ['missing', 'a', 'b'].map((name) => join(cwd, name)).join(delimiter));
    expect(names(await check({ cluster: {} }))).toEqual(['prod/a', 'prod/b']);
    expect(second.requests).toEqual([]);
  });

  test('names the context that was meant', async () => {
    const contexts = { production: await mockCluster() };
    await expect(checkClusters(contexts, { contexts: ['prodution'] })).rejects.toThrow('did you mean `production`?');
  });

  test.each([
    ['is empty', '', /has no context/],
    ['is broken', 'users:\n- user: {token: hunter2\n', /^(?!.*hunter2).*line \d+ is not valid YAML/s],
  ])('that %s is a mistake of usage', async (_, config, message) => {
    const result = check({ cwd: folder({ config }), cluster: { kubeconfig: 'config' } });
    await expect(result).rejects.toThrow(UsageError);
    await expect(result).rejects.toThrow(message);
  });

  test('with a missing plugin says how to install it', async () => {
    const user = { exec: { command: 'no-such-plugin', installHint: 'Install it\nfirst.' } };
    const report = await checkClusters({ prod: { ...(await mockCluster()), user } });
    expect(blocking(report)[0].reason).toMatch(/`no-such-plugin` cannot be run.* Install it first\./);
  });
});

test.each([
  ['https://api.example.com', '', true],
  ['https://api.example.com', 'example.com', false],
  ['https://192.0.2.7:6443', 'a.test, 192.0.2.0/24', false],
  ['https://198.51.100.7', '192.0.2.0/24', true],
  ['https://127.0.0.1:6443', '', false],
])('%s with NO_PROXY=%s goes through the proxy: %s', (server, exempt, isProxied) => {
  for (const name of ['NO_PROXY', 'no_proxy', 'npm_config_no_proxy']) vi.stubEnv(name, exempt);
  vi.stubEnv('HTTPS_PROXY', 'http://proxy.test');
  expect(proxyFor(new URL(server), undefined) !== undefined).toBe(isProxied);
});

test('-n is refused where it would be passed over', () => {
  expect(cli(['check', 'examples', '-n', 'shop'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--cluster'),
  });
});

test('the least role only lists, and reads Secrets only when asked to', () => {
  const { stdout } = cli(['rbac']);
  expect(new Set(stdout.match(/verbs: .*/g))).toEqual(new Set(['verbs: [list]', 'verbs: [get]']));
  expect(stdout).not.toContain('secrets');
  expect(cli(['rbac', '--helm', '-n', 'shop']).stdout).toMatch(/kind: Role\n.*namespace: shop.*secrets/s);
});
