import type { Draft, Edit } from './draft.ts';
import type { Host, InputFile, Listing } from './host.ts';
import type { Release, Versions } from './release.ts';
import type { AppliedFix, Upgrade } from './report.ts';
import type { Kit, Reading, Subject } from './subject.ts';

/** The fixes that one document would get. */
export interface Proposal {
  draft: Draft;
  /** In the order made. Paths start at the document. */
  edits: Edit[];
  fixes: (AppliedFix & { requires?: [product: string, release: Release] })[];
}

export interface Mender {
  /** Whether `save` leaves the files on disk as they are. */
  isDryRun: boolean;
  /** Takes subjects of one document. */
  propose(subjects: readonly Subject[]): Proposal | undefined;
  /** Writes all of the files or none, and says which. */
  save(files: readonly { name: string; before: string; after: string }[], fixes: Proposal['fixes']): Promise<boolean>;
}

/** Input that is more than one text file: a chart, a kustomization, a set of logs, a cluster. */
export interface Unit {
  /** A cluster's or a Go module's own, in place of the run's. */
  upgrade?: Upgrade;
  /** Fixes its files. `read` then gives the result, even if nothing was written to disk. */
  mend?(mender: Mender): Promise<void>;
  read(): AsyncIterable<Reading>;
}

export interface ValuesFile {
  name: string;
  text: string;
}

export interface ChartSettings {
  values: readonly ValuesFile[];
  /** A chart, by its absolute path, is rendered once with each list of values before the others. */
  renders: readonly { chart: string; values: readonly ValuesFile[][] }[];
  set: readonly string[];
  apiVersions: readonly string[];
}

export interface LogSettings {
  /** In milliseconds since 1970. */
  since?: number | undefined;
  users: readonly string[];
  /** Every input is meant as an audit log. */
  only: boolean;
}

export interface ReadContext extends Kit {
  host: Host;
  /** The known Kubernetes release to render for. */
  target: Release;
  /** The target with its patch number and suffix, if the caller gave those. */
  exactTarget: string | undefined;
  upgrade: Upgrade;
  /** The run's upgrade, starting from these releases where the caller gave none and they are not past the target. */
  upgradeFrom(found: Versions): Upgrade;
  charts: ChartSettings;
  logs: LogSettings;
  /** Whether some reader wants a text file of this name. */
  claims(name: string): boolean;
  /** Whether some reader wants a file that starts so, whatever its name. */
  recognises(head: string): boolean;
}

export type GatherContext = ReadContext & Pick<Listing, 'isExcluded'>;

export interface Gathered {
  units: Unit[];
  /** The files that are then not read on their own. */
  taken: ReadonlySet<string>;
}

/** Finds one kind of unit among the files. */
export interface Gatherer {
  /** Whether a file of this name, met in a folder, should be listed. */
  claims(name: string, isLogsOnly: boolean): boolean;
  gather(files: readonly InputFile[], context: GatherContext): Promise<Gathered>;
}
