/** A request that failed for good. The message is fit to show. */
export class RequestError extends Error {
  constructor(
    message: string,
    /** Absent if the server never answered. */
    readonly status?: number,
  ) {
    super(message);
  }
}

/** One context of a kubeconfig. Requests are retried, and throw a `RequestError` when that does not help. */
export interface Cluster {
  readonly name: string;
  /** The context's default. */
  readonly namespace: string;
  get(path: string): Promise<string>;
}

/** Only `repair-release` is given one of these. */
export interface WritableCluster extends Cluster {
  put(path: string, object: unknown): Promise<void>;
}

/** What stands for a cluster where a report names a file. */
export const clusterFile = (name: string): string => `cluster:${name}`;

export function apiPath(apiVersion: string): string {
  return apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}

export async function getJson(cluster: Cluster, path: string): Promise<unknown> {
  const text = await cluster.get(path);
  try {
    return JSON.parse(text);
  } catch {
    throw new RequestError('the answer is not JSON, so it may come from a proxy or a login page', 200);
  }
}
