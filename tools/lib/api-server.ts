import { readFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import yaml from 'js-yaml';
import { apiPath } from '../../src/model/cluster.ts';
import { type Answer, warningIn } from '../../src/model/rehearsal.ts';
import { listAt, stringAt, valueAt } from '../../src/model/value.ts';

export interface ServedResource {
  apiVersion: string;
  kind: string;
  resource: string;
  namespaced: boolean;
  verbs: string[];
}

/** A client for a test server, given by a kubeconfig with a token or a client certificate. */
export class ApiServer {
  private readonly url: string;
  private readonly token: string | undefined;
  private readonly agent: Agent;

  constructor(kubeconfig: string) {
    const config = yaml.load(readFileSync(kubeconfig, 'utf8'));
    const named = (kind: string, name: unknown): unknown =>
      valueAt(
        listAt(config, `${kind}s`).find((entry) => valueAt(entry, 'name') === name),
        kind,
      );
    const context = named('context', valueAt(config, 'current-context'));
    const cluster = named('cluster', valueAt(context, 'cluster'));
    const user = named('user', valueAt(context, 'user'));
    const pem = (holder: unknown, key: string): Buffer | undefined => {
      const [data, file] = [stringAt(holder, `${key}-data`), stringAt(holder, key)];
      if (data) return Buffer.from(data, 'base64');
      return file ? readFileSync(resolve(dirname(kubeconfig), file)) : undefined;
    };
    this.url = stringAt(cluster, 'server') ?? '';
    this.token = stringAt(user, 'token');
    const credentials = { cert: pem(user, 'client-certificate'), key: pem(user, 'client-key') };
    this.agent = new Agent({ keepAlive: true, ca: pem(cluster, 'certificate-authority'), ...credentials });
  }

  send(method: string, path: string, body?: unknown): Promise<Answer> {
    const payload = body === undefined ? '' : JSON.stringify(body);
    const headers = {
      'content-length': Buffer.byteLength(payload),
      accept: 'application/json',
      'content-type': method === 'PATCH' ? 'application/merge-patch+json' : 'application/json',
      ...(this.token && { authorization: `Bearer ${this.token}` }),
    };
    return new Promise((done, fail) => {
      const call = request(this.url + path, { method, headers, agent: this.agent }, (response) => {
        const warnings = (response.headersDistinct.warning ?? []).map(warningIn);
        // Older servers send their OpenAPI document as text/plain.
        const parse = (raw: string): unknown => (raw.startsWith('{') ? JSON.parse(raw) : raw);
        text(response).then((raw) => done({ status: response.statusCode ?? 0, body: parse(raw), warnings }), fail);
      });
      call.on('error', fail).end(payload);
    });
  }

  async get(path: string): Promise<unknown> {
    const { status, body } = await this.send('GET', path);
    if (status !== 200) throw new Error(`GET ${path} answered ${status}`);
    return body;
  }

  /** Every resource in discovery, without subresources. */
  async resources(): Promise<ServedResource[]> {
    const groups = listAt(await this.get('/apis'), 'groups');
    const versions = groups.flatMap((group) =>
      listAt(group, 'versions').map((one) => stringAt(one, 'groupVersion') ?? ''),
    );
    const served: ServedResource[] = [];
    for (const apiVersion of ['v1', ...versions]) {
      const listed = listAt(await this.get(apiPath(apiVersion)), 'resources') as (ServedResource & { name: string })[];
      for (const { name, kind, namespaced, verbs } of listed) {
        // 1.17 lists a placeholder that has no verbs.
        if (!name.includes('/') && verbs.length > 0)
          served.push({ apiVersion, kind, resource: name, namespaced, verbs });
      }
    }
    return served;
  }

  /** The deprecation warning that a request for the resource gets. Nothing is stored. */
  async deprecationWarning({ apiVersion, resource, namespaced, verbs }: ServedResource): Promise<string | undefined> {
    const path = `${apiPath(apiVersion)}${namespaced ? '/namespaces/default' : ''}/${resource}`;
    // Listing ComponentStatuses would make the server probe other programs.
    const answer = await (verbs.includes('get')
      ? this.send('GET', `${path}/absent`)
      : this.send('POST', `${path}?dryRun=All`, {}));
    return answer.warnings.find((warning) => warning.includes('is deprecated in'));
  }
}
