import manifest from '../../package.json' with { type: 'json' };
import { Client } from '../host/cluster/client.ts';
import { selectContexts } from '../host/cluster/kubeconfig.ts';
import { type Cluster, getJson, RequestError, type WritableCluster } from '../model/cluster.ts';
import { UsageError } from '../model/errors.ts';
import type { Release } from '../model/release.ts';
import { stringAt } from '../model/value.ts';
import type { ClusterOptions } from './options.ts';

export function connect(options: ClusterOptions, cwd: string): WritableCluster[] {
  const { timeoutSeconds = 60 } = options;
  if (!(timeoutSeconds > 0)) throw new UsageError('the request timeout must be a number of seconds above zero');
  const settings = { userAgent: `seaworthy/${manifest.version}`, timeoutSeconds };
  return selectContexts(options, cwd).map((context) => new Client(context, settings));
}

export async function serverVersion(cluster: Cluster): Promise<{ version: string; release: Release }> {
  const version = stringAt(await getJson(cluster, '/version'), 'gitVersion') ?? '';
  const release = /^v?(1\.\d+)\b/.exec(version)?.[1];
  if (!release) throw new RequestError('it does not say which release of Kubernetes it runs', 200);
  return { version, release };
}
