import type { Release, Versions } from './release.ts';

export type Severity = 'error' | 'warning' | 'info';
export type Status = 'absent' | 'rejected' | 'ineffective' | 'deprecated' | 'changed';
export type Bites = 'write' | 'start' | 'run' | 'build';

/** `safe` keeps behaviour, `unsafe` assumes something that a person should confirm, `manual` is never written. */
export type Applicability = 'safe' | 'unsafe' | 'manual';

export const SEVERITIES: readonly Severity[] = ['error', 'warning', 'info'];

/** The gravest first. */
export function compareSeverities(a: { severity: Severity }, b: { severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export interface Upgrade {
  from: Versions;
  to: Versions;
  /** The products for which the caller gave no version, at either end. */
  assumed: { from: string[]; to: string[] };
  /** How each product with a target is written in a sentence. */
  titles: Readonly<Record<string, string>>;
}

/** Lines and columns count from 1; `endColumn` is the first column after the span. */
export interface Location {
  file: string;
  line?: number;
  column?: number;
  endLine?: number;
  endColumn?: number;
  /** The way further in, where `file` is an archive or holds encoded text. */
  trail?: string[];
}

export interface ObjectIdentity {
  cluster?: string;
  namespace?: string;
  apiVersion: string;
  kind: string;
  name: string;
}

export interface FixSummary {
  title: string;
  applicability: Applicability;
  /** What an unsafe fix takes for granted, or why a manual one cannot be written. */
  caveat?: string;
  /** The oldest release that takes the result, if some does not. */
  since?: Versions;
  /** Present when the current cluster would refuse the result: the first release that takes it. */
  notBefore?: Versions;
  /** For a generated object that cannot be fixed at its source: the lines that must change, as in a diff. */
  preview?: string;
}

/** Who last wrote part of a live object, by its managedFields or its last-applied annotation. */
export interface Writer {
  manager: string;
  time?: string;
}

/** One client's requests for one resource in one API version. */
export interface Caller {
  /** Who authenticated; empty if no one did. */
  user: string;
  userAgent: string;
  /** The users that it acted as. */
  impersonated: string[];
  apiVersion: string;
  resource: string;
  verbs: string[];
  /** The first few. */
  sourceIPs: string[];
  requests: number;
  firstSeen?: string;
  lastSeen?: string;
}

export interface StoredRelease {
  name: string;
  namespace: string;
  revision: number;
  status: string;
  chart: string;
  /** The Helm commands that fail once the API is gone. */
  breaks: ('upgrade' | 'uninstall' | 'rollback' | 'test')[];
}

/** The times of the first and last events in the audit logs. */
export interface Window {
  first: string;
  last: string;
}

/** A finding that the user accepts, up to a severity. */
export interface Ignore {
  by: 'comment' | 'annotation' | 'config' | 'baseline';
  id: string;
  severity: 'warning' | 'error';
  reason: string;
  location?: Location;
}

export interface Finding {
  id: string;
  /** Stays the same while lines move, and when a deprecation becomes a removal. */
  fingerprint: string;
  severity: Severity;
  status: Status;
  bites: Bites;
  /** Whether the upgrade brings this about. `unknown` when it is older than an assumed starting release. */
  timing: 'new' | 'already' | 'unknown';
  /** The release in which the status began, unless it is older than the knowledge. */
  since?: Release;
  message: string;
  advice: string;
  subject: string;
  /** Absent where the finding is in no Kubernetes object. */
  object?: ObjectIdentity;
  /** The field within the object, such as `spec.volumes[0].gitRepo`. */
  field: string;
  location: Location;
  /** The source line, cut down to the offending key or value. */
  excerpt?: string;
  /** The offending part of `excerpt`, as start and end offsets. */
  highlight?: [number, number];
  sources: string[];
  fix?: FixSummary;
  writer?: Writer;
  caller?: Caller;
  release?: StoredRelease;
  /** The add-on that was recognised. */
  addOn?: { product: string; release: Release };
  ignoredBy?: Ignore;
  /** In a merged view, the file of the report that it comes from. */
  report?: string;
}

/** Something that was not checked. A blocking gap is input that should have been read and was not. */
export interface Gap {
  what: string;
  reason: string;
  remedy: string;
  blocking: boolean;
  location?: Location;
}

export interface Fleet {
  members: { name: string; upgrade: Upgrade; errors: number; warnings: number; blockingGaps: number }[];
  /** The changes with errors, the one that blocks the most members first. */
  blockers: { id: string; members: string[]; errors: number }[];
}

export interface Report {
  schema: 1;
  upgrade: Upgrade;
  findings: Finding[];
  gaps: Gap[];
  checked: { files: number; objects: number; events?: number };
  window?: Window;
  /** Each cluster that answered, with the upgrade that it was judged for. */
  clusters?: { name: string; version: string; upgrade: Upgrade }[];
  /** The findings that the user accepts, which are not among `findings`. */
  ignored?: Finding[];
  unusedIgnores?: Ignore[];
  fleet?: Fleet;
  rehearsal?: { server: string; objects: number };
}

export interface CallerReport extends Omit<Report, 'findings' | 'clusters'> {
  callers: (Caller & Pick<Finding, 'id' | 'severity' | 'status' | 'since' | 'advice' | 'location'>)[];
}

export interface AppliedFix {
  /** Of the finding that it mends. */
  id: string;
  title: string;
  applicability: 'safe' | 'unsafe';
  /** What an unsafe fix took for granted. */
  caveat?: string;
  note?: string;
  subject: string;
  object?: ObjectIdentity;
  /** In the file as it was. */
  location: Location;
}

/** What `check` says of the result, and what was done to get there. */
export interface FixReport extends Report {
  fixes: AppliedFix[];
  /** The oldest release that takes every fixed object, if some known release does not. */
  requires?: Versions;
}

/** Text with this in it may hold a comment that accepts a finding. */
export const MENTIONS_IGNORE = /seaworthy:\s*ignore-/;
