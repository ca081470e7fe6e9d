import type { Release } from './release.ts';
import type { Applicability, Location, Report, Severity } from './report.ts';

/** The findings of one change that are mended in one way. */
export interface Task {
  id: string;
  severity: Severity;
  message: string;
  advice: string;
  /** `manual` needs a person. */
  how: Applicability;
  caveat?: string;
  count: number;
  /** The first few. */
  places: Location[];
  /** The number of the step before which it can first be done. */
  earliestStep: number;
}

export interface Work {
  tasks: Task[];
  /** Each is the words of a command that applies the tasks' fixes. */
  commands: string[][];
}

/** One product moving one release. */
export interface Hop {
  product: string;
  title: string;
  from: Release;
  to: Release;
  /** For an add-on with no target of its own: why it must move. */
  because?: string;
}

export interface PlanStep extends Hop {
  number: number;
  before: Work;
  /** The product's own order of work. */
  order: string[];
  /** What today's release would refuse, and so must follow at once. */
  after: Work;
  /** Of the release that it arrives at. */
  endOfLife?: string;
}

export interface Plan extends Pick<Report, 'schema' | 'upgrade' | 'gaps' | 'checked'> {
  /** What is broken already, or depends on no step. */
  now: Work;
  steps: PlanStep[];
  /** What the target only deprecates. */
  later: Work;
  /** Why no order keeps every add-on within its range. Empty if this one does. */
  conflicts: string[];
}
