export interface ClusterOptions {
  /** Defaults to the files in `KUBECONFIG`, then `~/.kube/config`, then the credentials of the pod that it runs in. */
  kubeconfig?: string;
  /** Defaults to the current context. */
  contexts?: readonly string[];
  allContexts?: boolean;
  /** Defaults to all, with the objects that are in none. */
  namespaces?: readonly string[];
  /** For each request. Defaults to 60. */
  timeoutSeconds?: number;
}

export interface InputOptions {
  /** Files and folders. `-` is `stdin`. */
  paths?: readonly string[];
  /** Today's version: `1.25`, `v1.25.3-eks-1` or `product@version`. Defaults to the release before the target. */
  from?: string | readonly string[];
  /** The target, in the same forms. Defaults to the newest known Kubernetes release. */
  to?: string | readonly string[];
  /** Patterns as in `.gitignore`. */
  exclude?: readonly string[];
  /** Folders of your own products. */
  knowledge?: readonly string[];
  /** What relative paths start from. Defaults to the process's working folder. */
  cwd?: string;
  /** What `-` reads. Defaults to the process's standard input. */
  stdin?: AsyncIterable<Uint8Array | string>;
  /** Called before each file, chart or cluster is read. */
  onProgress?: (done: number, total: number) => void | Promise<void>;
}

/** Each is passed to Helm for every chart. */
export interface ChartOptions {
  /** Files of values. */
  values?: readonly string[];
  /** Values as `key=value`. */
  set?: readonly string[];
  /** APIs that the cluster serves beside the built-in ones, such as `monitoring.coreos.com/v1`. */
  apiVersions?: readonly string[];
}

export interface LogOptions {
  /** Count only requests from this time on: a date, an RFC 3339 time, or an age such as `36h` or `7d`. */
  since?: string;
  /** Count only the requests of these users. */
  users?: readonly string[];
}

export interface CheckOptions extends InputOptions, ChartOptions, LogOptions {
  /** Files, folders or charts with the CRDs that will be installed. */
  crds?: readonly string[];
  /** Also check live clusters. Each starts from its own release, and by default goes to the next. */
  cluster?: ClusterOptions;
}
