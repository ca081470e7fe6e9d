import type { Release } from '../model/release.ts';

/** Releases as `1.10-1.15 1.18 1.20+`. */
export type Ranges = string;

export interface Provenance {
  /** Whether a running API server was asked. */
  measured: boolean;
  source: string;
}

export interface GeneratedApi {
  resource: string;
  default?: Ranges;
  optional?: Ranges;
  deprecated?: Release;
  removal?: Release;
  /** The group of its successor, if that is another. */
  family?: string;
  /** Where `deprecated` and `removal` come from. */
  lifecycle?: Provenance;
  type?: string;
}

/** `generated/apis.json`. What a release serves, and its field types, have that release's provenance. */
export interface GeneratedApis {
  format: 1;
  releases: Record<Release, Provenance>;
  /** By `APIVERSION Kind`. */
  apis: Record<string, GeneratedApi>;
}

/** `generated/types.json`: schema, then field, then type, then the releases in which it has that type. */
export type GeneratedTypes = Record<string, Record<string, Record<string, Ranges>>>;

/** `generated/programs.json`. A release that is not measured has only its gates. */
export interface GeneratedPrograms {
  format: 1;
  releases: Record<Release, Provenance>;
  /**
   * By key, the releases in which each trait holds. `present`; `deprecated`, `superseded` (by a config file) or `inert`;
   * `valued`; a gate's `on`, `off` and `locked`; a short name as `-n`, and an alias as `=name`.
   */
  things: Record<string, Record<string, Ranges>>;
}
