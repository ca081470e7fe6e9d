import type { Release } from './release.ts';
import type { Caller, ObjectIdentity, Writer } from './report.ts';

/** One revision of a Helm release. */
export interface Revision {
  name: string;
  namespace: string;
  revision: number;
  status: string;
  chart: string;
  appVersion: string;
  /** The `APIVERSION Kind` of each object and hook that it holds. */
  apis: string[];
}

export interface StoredObject {
  name: string;
  /** The events of a hook. */
  hook?: string[];
  /** Whether `helm uninstall` leaves it alone. */
  isKept: boolean;
}

/** Evidence, other than a manifest, that something uses an API. */
export type Use = { apiVersion: string; kind: string } & (
  | { by: 'writer'; writer: Writer }
  | { by: 'caller'; caller: Caller }
  | { by: 'metric' }
  | { by: 'release'; revision: Revision; stored: StoredObject }
);

/** A chart's `kubeVersion`, and what Helm makes of it for the target. */
export interface ChartRange {
  range: string;
  version: string;
  isAllowed: boolean;
  /** A range with no `-0` leaves out a version such as `v1.29.4-eks-1`. */
  isAllowedWithSuffix: boolean;
}

/** A kustomize target that misses an object only by its API version. */
export interface StaleTarget {
  written: string;
  meant: ObjectIdentity;
  corrections: [field: string, value: string][];
}

export interface Platform {
  /** Today's Kubernetes release, if it is known. */
  release: Release | undefined;
}
