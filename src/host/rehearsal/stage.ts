import { type ChildProcess, spawn } from 'node:child_process';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../../model/errors.ts';
import { type Answer, type Stage, warningIn } from '../../model/rehearsal.ts';
import { isBefore, releaseIn } from '../../model/release.ts';
import { parseJson } from '../../model/value.ts';
import type { Binaries } from './binaries.ts';

const START_SECONDS = 120;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(servers.map((server) => once(server, 'listening')));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), 'close')));
  return ports;
}

function serverFlags(folder: string, etcd: string, port: number, version: string): string[] {
  const key = join(folder, 'key.pem');
  const isOld = isBefore(releaseIn(version) ?? '', '1.20');
  return [
    `--etcd-servers=${etcd}`,
    `--cert-dir=${folder}`,
    `--secure-port=${port}`,
    `--token-auth-file=${join(folder, 'tokens.csv')}`,
    `--service-account-key-file=${key}`,
    ...(isOld
      ? ['--insecure-port=0']
      : ['--service-account-issuer=https://127.0.0.1', `--service-account-signing-key-file=${key}`]),
    '--bind-address=127.0.0.1',
    '--advertise-address=127.0.0.1',
    '--endpoint-reconciler-type=none',
    '--service-cluster-ip-range=10.96.0.0/12',
    '--service-node-port-range=1-65535',
    '--authorization-mode=RBAC',
    '--allow-privileged',
    // The first three look for objects that a dry run never stores, and the others would call an address.
    '--disable-admission-plugins=ServiceAccount,Priority,RuntimeClass,MutatingAdmissionWebhook,ValidatingAdmissionWebhook',
  ];
}

class Servers implements Stage {
  private readonly folder = mkdtempSync(join(tmpdir(), 'seaworthy-rehearsal-'));
  private readonly token = randomBytes(24).toString('hex');
  private readonly children: ChildProcess[] = [];
  private agent: Agent | undefined;
  private port = 0;
  private lastWords = '';

  constructor(readonly version: string) {}

  private run(program: string, args: readonly string[]): void {
    // Settings in the environment, such as ETCD_DATA_DIR or a proxy, must not reach them.
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { TMPDIR: this.folder },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    const remember = (said: unknown): void => {
      this.lastWords = String(said).trim().split('\n').at(-1) ?? '';
    };
    child.on('error', remember).stderr?.on('data', remember);
    this.children.push(child);
  }

  async start({ server, etcd }: Binaries): Promise<void> {
    const [client, peer, port = 0] = await freePorts(3);
    const [clientUrl, peerUrl] = [`http://127.0.0.1:${client}`, `http://127.0.0.1:${peer}`];
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    writeFileSync(join(this.folder, 'key.pem'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
    writeFileSync(join(this.folder, 'tokens.csv'), `${this.token},admin,1,system:masters\n`);
    const urls = {
      'listen-client': clientUrl,
      'advertise-client': clientUrl,
      'listen-peer': peerUrl,
      'initial-advertise-peer': peerUrl,
    };
    this.run(etcd, [
      `--data-dir=${join(this.folder, 'etcd')}`,
      `--initial-cluster=default=${peerUrl}`,
      ...Object.entries(urls).map(([name, url]) => `--${name}-urls=${url}`),
    ]);
    this.run(server, serverFlags(this.folder, clientUrl, port, this.version));
    this.port = port;
    const isAlive = (): boolean =>
      this.children.every(({ pid, exitCode, signalCode }) => pid && exitCode === null && !signalCode);
    for (const deadline = Date.now() + START_SECONDS * 1000; isAlive() && Date.now() < deadline; await sleep(200)) {
      const answer = await this.send('GET', '/readyz').catch(() => undefined);
      if (answer?.status === 200) return;
      this.agent = undefined;
    }
    throw new UsageError(`kube-apiserver ${this.version} did not start: ${this.lastWords}`);
  }

  async send(method: string, path: string, body?: unknown): Promise<Answer> {
    this.agent ??= new Agent({ keepAlive: true, ca: readFileSync(join(this.folder, 'apiserver.crt')) });
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    const call = request({
      host: '127.0.0.1',
      port: this.port,
      method,
      path,
      headers,
      agent: this.agent,
      signal: AbortSignal.timeout(60_000),
    });
    const [response] = await once(call.end(body === undefined ? undefined : JSON.stringify(body)), 'response');
    const warnings: string[] = (response.headersDistinct.warning ?? []).map(warningIn);
    return { status: response.statusCode, body: parseJson(await text(response)), warnings };
  }

  async stop(): Promise<void> {
    const running = this.children.filter(({ pid, exitCode, signalCode }) => pid && exitCode === null && !signalCode);
    for (const child of running) child.kill('SIGKILL');
    await Promise.all(running.map((child) => once(child, 'exit')));
    this.agent?.destroy();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** Runs etcd and kube-apiserver on loopback while `use` runs, and leaves nothing behind, also after a signal. */
export async function withStage<Result>(binaries: Binaries, use: (stage: Stage) => Promise<Result>): Promise<Result> {
  const servers = new Servers(binaries.version);
  let received: NodeJS.Signals | undefined;
  let interrupt = (_: NodeJS.Signals): void => {};
  const interrupted = new Promise<never>((_, fail) => {
    interrupt = (signal) => {
      received = signal;
      fail(new UsageError('the rehearsal was interrupted'));
    };
  });
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await Promise.race([interrupted, servers.start(binaries).then(() => use(servers))]);
  } finally {
    await servers.stop();
    for (const signal of SIGNALS) process.off(signal, interrupt);
    if (received && process.listenerCount(received) === 0) process.kill(process.pid, received);
  }
}
