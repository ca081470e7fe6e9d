import type { Catalog } from './catalog.ts';
import type { Edit } from './draft.ts';
import type { Parsers } from './parsers.ts';
import type { Programs } from './programs.ts';
import type { Release } from './release.ts';
import type { Applicability, Bites, Finding, Gap, Severity, Status, Upgrade } from './report.ts';
import type { Place, Subject } from './subject.ts';
import type { Fields } from './value.ts';

export const KUBERNETES = 'kubernetes';

export interface Step {
  at: Release;
  status: Status | 'ok';
  /** Completes "X ... as of 1.25" where the status's own wording is too vague. */
  says?: string;
  atMost?: Severity;
  /** `says` tells when, so no release is added to it. */
  isUndated?: boolean;
}

/** One thing that differs between releases. The id stays the same when a deprecation turns into a removal. */
export interface Change {
  id: string;
  title: string;
  subjects: string[];
  rule: string;
  with?: object;
  /** Keys of other subjects that the rule consults once all input is read. */
  needs?: string[];
  /** Words that make a script or a file of settings worth reading. */
  mentions?: string[];
  /** Empty when each hit brings its own. */
  history: Step[];
  /** A `changed` step stays worth an info after the upgrade that crossed it. */
  lingers?: boolean;
  bites: Bites;
  advice: string;
  details?: string;
  sources: string[];
  fix?: { use: string; since?: Release };
}

export interface Hit extends Place {
  /** The offending thing, as the start of a sentence. */
  what: string;
  /** Replaces the sentence that would be made from `what` and the history. */
  message?: string;
  advice?: string;
  history?: Step[];
  atMost?: Severity;
  sources?: string[];
  /** The value that should stand at `path`, for a fixer to write. */
  suggestion?: unknown;
  /** Where it differs from the change's. */
  bites?: Bites;
  /** Makes it a gap that does not block, as the input or the knowledge cannot tell. */
  unchecked?: Pick<Gap, 'what' | 'reason' | 'remedy'>;
  evidence?: Pick<Finding, 'writer' | 'caller' | 'release' | 'addOn'>;
}

/** The subjects with a key, from the same cluster or else from files. */
export type Peers = (key: string, from?: 'files') => readonly Subject[];

/**
 * Hits that depend on other objects, worked out when all input is read. It is given the subject again, and should not
 * close over it: that would keep its value in memory.
 */
export type Deferred<Value = Fields> = (subject: Subject<Value>, peers: Peers) => Hit[];

export interface RuleContext {
  catalog: Catalog;
  programs: Programs;
  parsers: Parsers;
  products: readonly Product[];
  upgrade: Upgrade;
  /** Today's release, which may be assumed. */
  from: Release;
  /** The release being judged. For wording and advice: only `judge` decides whether a hit counts. */
  target: Release;
}

export type Rule<Params = undefined, Value = Fields> = (
  subject: Subject<Value>,
  params: Params,
  context: RuleContext,
) => Hit[] | Deferred<Value>;

export interface Fix {
  title: string;
  applicability: Applicability;
  /** Paths start at the subject. */
  edits: Edit[];
  /** What an unsafe fix takes for granted, or why a manual one cannot be written. */
  caveat?: string;
  /** Worth telling whoever applies it. */
  note?: string;
  /** The oldest release that takes the result, where the knowledge cannot say it in advance. */
  since?: Release;
  /** The same edits would be right whatever else the object held, so they hold for a template with any values. */
  isUniform?: boolean;
}

export type Fixer<Params = undefined, Value = Fields> = (
  subject: Subject<Value>,
  hit: Hit,
  params: Params,
  context: RuleContext,
) => Fix | undefined;

export interface Product {
  name: string;
  title: string;
  aliases: string[];
  /** Oldest first. A product with none is judged whatever the target, by Kubernetes' releases if those have one. */
  releases: Release[];
  changes: Change[];
  /** Its own API groups. */
  groups?: string[];
  recognisedBy?: {
    /** The ends of image repositories whose tag is its version. */
    images?: string[];
    /** Values of the label `app.kubernetes.io/name`. */
    names?: string[];
    charts?: string[];
    /** What the label `app.kubernetes.io/part-of` must be. */
    partOf?: string;
    /** By the release in a tag, its own, where the two differ. */
    versions?: Record<Release, Release>;
  };
  runsOn?: {
    isTested?: boolean;
    /** Whether it refuses to be installed outside the range. */
    isEnforced?: boolean;
    source: string;
    date: string;
    /** By its own release, a range of Kubernetes releases. */
    kubernetes: Record<Release, string>;
  };
  longestStep?: { minors: number; source: string };
  /** The order of one upgrade. */
  steps?: string[];
  endOfLife?: Record<Release, string>;
  /** By each of its releases, the release of another product that it is a distribution of. */
  ships?: { product: string; releases: Record<Release, Release> };
  /** By each release of another product, the one of this that usually comes with it. */
  comesWith?: { product: string; releases: Record<Release, Release>; because: string };
}
