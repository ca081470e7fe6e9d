import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { loadKnowledge } from '../../src/api/knowledge.ts';
import { apiPath } from '../../src/model/cluster.ts';
import { ApiServer } from '../../tools/lib/api-server.ts';

export const SHARED = resolve('../shared');

export const apiserver = (...args) => execFileSync(join(SHARED, 'bin/apiserver'), args, { encoding: 'utf8' }).trim();

/** PATH with Helm 3 and kustomize, and with a release's own programs if one is given. */
export const pathWithTools = (release) =>
  [apiserver('tools'), ...(release ? [apiserver('bin', release)] : []), process.env.PATH].join(delimiter);

/** The programs of a conda-forge package, installed once beside the servers. */
export function toolFolder(name, wanted = name) {
  const prefix = resolve(apiserver('tools'), '../..', name);
  const install = ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', wanted];
  if (!existsSync(join(prefix, 'bin'))) execFileSync('micromamba', install);
  return join(prefix, 'bin');
}

/** The folder that holds a major version of Helm. */
export const helmFolder = (major) => (major === 3 ? apiserver('tools') : toolFolder('helm-4', 'kubernetes-helm=4'));

export function grader(name, ...args) {
  const env = { ...process.env, PATH: pathWithTools() };
  return spawnSync(join(SHARED, 'bin', name), args, { encoding: 'utf8', env, maxBuffer: 2 ** 28 });
}

export const ALL_APIS = ['--runtime-config=api/all=true', '--feature-gates=AllAlpha=true,AllBeta=true'];

export function pathOf({ apiVersion, kind, metadata }, isNamespaced) {
  const { resource } = loadKnowledge().catalog.api(apiVersion, kind);
  return `${apiPath(apiVersion)}${isNamespaced ? `/namespaces/${metadata?.namespace ?? 'default'}` : ''}/${resource}`;
}

/** Runs etcd and kube-apiserver on loopback for the enclosing `describe`. */
export function useServer(release, flags = []) {
  let folder = '';
  const server = {
    kubeconfig: '',
    api: undefined,
    resources: [],
    /** Restarts as another release, on the same data. */
    async start(next) {
      server.kubeconfig = apiserver('up', next, folder, ...flags);
      server.api = new ApiServer(server.kubeconfig);
      server.resources = await server.api.resources();
    },
    path: (object) => pathOf(object, server.resources.find(({ kind }) => kind === object.kind)?.namespaced),
    create: (object, query = '') => server.api.send('POST', server.path(object) + query, object),
  };
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'seaworthy-server-'));
    await server.start(release);
  });
  afterAll(() => {
    apiserver('down', folder);
    rmSync(folder, { recursive: true, force: true });
  });
  return server;
}
