export interface CheckOptions {
  /** Files and folders. `-` is `stdin`. */
  paths: readonly string[];
  /** Today's version: `1.25`, `v1.25.3-eks-1` or `product@version`. Defaults to the release before the target. */
  from?: string | readonly string[];
  /** The target, in the same forms. Defaults to the newest known Kubernetes release. */
  to?: string | readonly string[];
  /** Patterns as in `.gitignore`. */
  exclude?: readonly string[];
  /** What relative paths start from. Defaults to the process's working folder. */
  cwd?: string;
  /** What `-` reads. Defaults to the process's standard input. */
  stdin?: AsyncIterable<Uint8Array | string>;
  /** Called before each file is read. */
  onProgress?: (done: number, total: number) => void | Promise<void>;
}
