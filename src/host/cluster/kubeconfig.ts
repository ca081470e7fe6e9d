import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import yaml from 'js-yaml';
import { causeOf, UsageError } from '../../model/errors.ts';
import { type Fields, fieldsAt, listAt, stringAt, valueAt } from '../../model/value.ts';
import { closest, code, enumerate } from '../../model/words.ts';

/** A cluster or user, and the folder that its relative paths start from. */
export interface Entry {
  fields: Fields;
  folder: string;
}

export interface KubeContext {
  name: string;
  namespace: string;
  cluster: Entry | undefined;
  user: Entry | undefined;
}

export interface Selection {
  kubeconfig?: string | undefined;
  contexts?: readonly string[] | undefined;
  allContexts?: boolean | undefined;
}

const POD_CREDENTIALS = '/var/run/secrets/kubernetes.io/serviceaccount';

function readConfig(name: string, cwd: string): Entry {
  const path = resolve(cwd, name);
  try {
    const [config] = yaml.loadAll(legacyHookDecode(readFileSync(path)), null, { json: true }).filter(Boolean);
    return { fields: fieldsAt(config), folder: dirname(path) };
  } catch (error) {
    // The parser's own message quotes the file, tokens and all.
    const cause =
      error instanceof yaml.YAMLException ? `line ${error.mark.line + 1} is not valid YAML` : causeOf(error);
    throw new UsageError(`cannot read the kubeconfig ${name}: ${cause}`);
  }
}

function ownPod(): KubeContext | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = process.env;
  if (!host || !port || !existsSync(join(POD_CREDENTIALS, 'token'))) return undefined;
  const server = `https://${host.includes(':') ? `[${host}]` : host}:${port}`;
  return {
    name: 'in-cluster',
    namespace: 'default',
    cluster: { fields: { server, 'certificate-authority': 'ca.crt' }, folder: POD_CREDENTIALS },
    user: { fields: { tokenFile: 'token' }, folder: POD_CREDENTIALS },
  };
}

/** As kubectl merges them: the first file to define a name wins. */
function entriesOf(configs: readonly Entry[], kind: string): Map<string, Entry> {
  const all = configs.flatMap(({ fields, folder }) =>
    listAt(fields, `${kind}s`).map((one): [string, Entry] => [
      String(valueAt(one, 'name')),
      { fields: fieldsAt(one, kind), folder },
    ]),
  );
  return new Map(all.filter(([name], index) => all.findIndex(([other]) => other === name) === index));
}

/** Unlike kubectl, it never falls back on `localhost:8080`. Throws a `UsageError`. */
export function selectContexts({ kubeconfig, contexts = [], allContexts }: Selection, cwd: string): KubeContext[] {
  const listed = process.env.KUBECONFIG
    ? process.env.KUBECONFIG.split(delimiter)
    : [join(homedir(), '.kube', 'config')];
  const files =
    kubeconfig === undefined ? listed.filter((name) => name && existsSync(resolve(cwd, name))) : [kubeconfig];
  const pod = files.length === 0 && contexts.length === 0 && !process.env.KUBECONFIG ? ownPod() : undefined;
  if (pod) return [pod];
  if (files.length === 0)
    throw new UsageError(`there is no kubeconfig at ${enumerate(listed)}; give one with --kubeconfig`);

  const configs = files.map((name) => readConfig(name, cwd));
  const [known, clusters, users] = [
    entriesOf(configs, 'context'),
    entriesOf(configs, 'cluster'),
    entriesOf(configs, 'user'),
  ];
  if (known.size === 0) throw new UsageError(`the kubeconfig ${enumerate(files)} has no context`);
  const choices = `it has ${enumerate([...known.keys()].map(code), 10)}`;
  const current = configs.map(({ fields }) => fields['current-context']).find(Boolean);
  if (!allContexts && contexts.length === 0 && !current) {
    throw new UsageError(`the kubeconfig has no current context, so give --context; ${choices}`);
  }
  const names = allContexts ? known.keys() : contexts.length > 0 ? new Set(contexts) : [String(current)];
  return [...names].map((name) => {
    const { fields } = known.get(name) ?? {};
    const guess = fields ? undefined : closest(name, known.keys());
    if (!fields)
      throw new UsageError(
        `the kubeconfig has no context ${code(name)}; ${guess ? `did you mean ${code(guess)}?` : choices}`,
      );
    const namespace = stringAt(fields, 'namespace') || 'default';
    return { name, namespace, cluster: clusters.get(String(fields.cluster)), user: users.get(String(fields.user)) };
  });
}

/** A setting that is either a file, or base64 under the same key with `-data`. */
export function bytesOf(entry: Entry | undefined, key: string): Buffer | undefined {
  const [data, file] = [stringAt(entry?.fields, `${key}-data`), stringAt(entry?.fields, key)];
  try {
    return data ? Buffer.from(data, 'base64') : file ? readFileSync(resolve(entry?.folder ?? '', file)) : undefined;
  } catch (error) {
    throw new Error(`cannot read its ${code(key)} ${file}: ${causeOf(error)}`);
  }
}
