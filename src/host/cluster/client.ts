import { once } from 'node:events';
import { type Agent, request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkServerIdentity } from 'node:tls';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import pLimit from 'p-limit';
import { RequestError, type WritableCluster } from '../../model/cluster.ts';
import { causeOf } from '../../model/errors.ts';
import { stringAt } from '../../model/value.ts';
import { agentFor, hostOf, isLoopback, proxyFor } from './agent.ts';
import { type Credentials, credentialsOf } from './credentials.ts';
import { bytesOf, type KubeContext } from './kubeconfig.ts';

export interface ClientSettings {
  userAgent: string;
  timeoutSeconds: number;
}

interface Route {
  server: URL;
  agent: Agent;
  ca: Buffer | undefined;
}

interface Answer {
  status: number;
  text: string;
  retryAfter: string | undefined;
}

const REQUESTS_AT_ONCE = 6;
const MAX_WAIT_SECONDS = 60;
const MAX_ANSWER_BYTES = 500 * 1024 * 1024;
/** How often a request is made again, by what went wrong. */
const RETRIES = { throttled: 10, dropped: 5, unavailable: 2, late: 1 };
const DROPPED = new Set(['ECONNRESET', 'EPIPE', 'EAI_AGAIN', 'Z_BUF_ERROR']);

function refusal({ status, text }: Answer): RequestError {
  if (status === 401) return new RequestError('the server does not accept the credentials (401)', status);
  const message = /^\{[\s\S]*?"message":\s*"((?:[^"\\]|\\.){1,300})/.exec(text)?.[1]?.replaceAll('\\"', '"');
  return new RequestError(`the server answered ${status}${message ? `: ${message}` : ''}`, status);
}

function secondsToWait(retryAfter: string | undefined, attempt: number): number {
  const asked = /^\d+$/.test(retryAfter ?? '')
    ? Number(retryAfter)
    : (Date.parse(retryAfter ?? '') - Date.now()) / 1000;
  return Number.isNaN(asked) ? Math.min(0.1 * 2 ** attempt, 5) : asked;
}

export class Client implements WritableCluster {
  readonly name: string;
  readonly namespace: string;
  private readonly limit = pLimit(REQUESTS_AT_ONCE);
  private route: Promise<Route> | undefined;
  private credentials: Promise<Credentials> | undefined;

  constructor(
    private readonly context: KubeContext,
    private readonly settings: ClientSettings,
  ) {
    this.name = context.name;
    this.namespace = context.namespace;
  }

  get(path: string): Promise<string> {
    return this.limit(() => this.send(path));
  }

  async put(path: string, object: unknown): Promise<void> {
    await this.send(path, JSON.stringify(object));
  }

  private async findRoute(): Promise<Route> {
    const { cluster } = this.context;
    const given = stringAt(cluster?.fields, 'server') ?? '';
    const address = given.includes('://') ? given : `https://${given}`;
    if (!URL.canParse(address)) throw new Error('the kubeconfig gives it no server');
    const server = new URL(address);
    const agent = await agentFor(server, proxyFor(server, stringAt(cluster?.fields, 'proxy-url')));
    return { server, agent, ca: bytesOf(cluster, 'certificate-authority') };
  }

  /** Requests that meet the same stale credentials share one renewal. */
  private renew(stale: Promise<Credentials> | undefined): Promise<Credentials> {
    if (this.credentials === stale || !this.credentials) this.credentials = credentialsOf(this.context);
    return this.credentials;
  }

  private async attempt(path: string, body: string | undefined, credentials: Credentials): Promise<Answer> {
    this.route ??= this.findRoute();
    const { server, agent, ca } = await this.route;
    const { fields = {} } = this.context.cluster ?? {};
    const servername = stringAt(fields, 'tls-server-name');
    const isSecure = server.protocol === 'https:';
    const request = (isSecure ? httpsRequest : httpRequest)(server.href.replace(/\/+$/, '') + path, {
      method: body === undefined ? 'GET' : 'PUT',
      headers: {
        accept: 'application/json, */*',
        'user-agent': this.settings.userAgent,
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(!isLoopback(server) && fields['disable-compression'] !== true && { 'accept-encoding': 'gzip' }),
        // As kubectl does, credentials are sent only over TLS.
        ...(isSecure && credentials.headers),
      },
      agent,
      ca,
      cert: credentials.cert,
      key: credentials.key,
      ...(servername && { servername }),
      // Through a proxy, Node would look for `localhost` in the certificate of a server that has only an address.
      checkServerIdentity: (_, certificate) => checkServerIdentity(servername || hostOf(server), certificate),
      rejectUnauthorized: fields['insecure-skip-tls-verify'] !== true,
      signal: AbortSignal.timeout(this.settings.timeoutSeconds * 1000),
    });
    const late = new Promise<never>((_, fail) => request.on('error', fail));
    const read = async (): Promise<Answer> => {
      const [response] = (await once(request.end(body), 'response')) as [IncomingMessage];
      const chunks: Buffer[] = [];
      let size = 0;
      for await (const chunk of response) {
        size += chunk.length;
        if (size > MAX_ANSWER_BYTES) throw new Error('the answer is larger than 500 MB');
        chunks.push(chunk);
      }
      const sent = Buffer.concat(chunks);
      const isPacked = response.headers['content-encoding'] === 'gzip';
      const bytes = isPacked ? await promisify(gunzip)(sent, { maxOutputLength: MAX_ANSWER_BYTES }) : sent;
      return { status: response.statusCode ?? 0, text: bytes.toString(), retryAfter: response.headers['retry-after'] };
    };
    return Promise.race([late, read()]);
  }

  private async send(path: string, body?: string): Promise<string> {
    const left = { ...RETRIES, unauthorised: 1 };
    for (let attempt = 0; ; attempt++) {
      let trouble: keyof typeof left | undefined;
      let failure: RequestError;
      let wait = secondsToWait(undefined, attempt);
      try {
        let held = this.credentials ?? this.renew(undefined);
        if ((await held).expires < Date.now()) held = this.renew(held);
        const answer = await this.attempt(path, body, await held);
        if (answer.status < 300) return answer.text;
        failure = refusal(answer);
        wait = secondsToWait(answer.retryAfter, attempt);
        if (answer.status === 429 || (answer.status >= 500 && answer.retryAfter)) trouble = 'throttled';
        else if (answer.status >= 500) trouble = 'unavailable';
        else if (answer.status === 401 && left.unauthorised > 0) {
          trouble = 'unauthorised';
          await this.renew(held);
        }
      } catch (error) {
        const { code = '' } = error as NodeJS.ErrnoException;
        const isLate = code === 'ABORT_ERR';
        failure = new RequestError(
          isLate ? `no answer came in ${this.settings.timeoutSeconds} seconds` : causeOf(error),
        );
        trouble = isLate ? 'late' : DROPPED.has(code) ? 'dropped' : code === 'ECONNREFUSED' ? 'unavailable' : undefined;
      }
      // A write that got no clear answer may have happened.
      const mayRepeat = body === undefined || failure.status === 429 || failure.status === 401;
      if (!trouble || !mayRepeat || left[trouble]-- <= 0 || wait > MAX_WAIT_SECONDS) throw failure;
      await sleep(wait * 1000);
    }
  }
}
