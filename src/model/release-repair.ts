/** What `repair-release` does to one object of one revision. */
export interface ReleaseChange {
  revision: number;
  apiVersion: string;
  kind: string;
  name: string;
  isHook: boolean;
  /** `stuck` if it has a successor that it cannot be converted to. */
  action: 'convert' | 'drop' | 'stuck';
  to?: string;
  /** What a conversion assumed, or why there is none. */
  caveat?: string;
}

export interface ReleaseRepair {
  schema: 1;
  cluster: string;
  /** The server's. */
  version: string;
  namespace: string;
  name: string;
  changes: ReleaseChange[];
  /** The revisions that were written. */
  written: number[];
  backup?: string;
  /** The status of the last revision, if Helm takes it for an operation in progress. */
  pending?: string;
  /** Why the repair is not complete. */
  failure?: string;
}
