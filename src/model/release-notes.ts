import type { Release } from './release.ts';
import type { Severity, Status, Upgrade } from './report.ts';

export const INPUT_KINDS = [
  'manifest',
  'flags',
  'gates',
  'config',
  'script',
  'rules',
  'corefile',
  'cluster',
  'go',
  'none',
] as const;
export type InputKind = (typeof INPUT_KINDS)[number];

/** The last thing that a span of releases does to one change. */
export interface ReleaseNote {
  id: string;
  product: string;
  release: Release;
  severity: Severity;
  status: Status | 'ok';
  title: string;
  says: string;
  advice: string;
  details?: string;
  /** The programs that it is about; `api` for objects. */
  components: string[];
  inputs: InputKind[];
  sources: string[];
}

export interface ReleaseNotes {
  schema: 1;
  upgrade: Upgrade;
  /** What breaks comes first. */
  changes: ReleaseNote[];
}
