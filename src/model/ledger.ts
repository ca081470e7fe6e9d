import type { Finding, Gap, Ignore, Report, Window } from './report.ts';
import type { Live } from './subject.ts';

export interface Entry {
  finding: Finding;
  live?: Live | undefined;
  /** Whether the same text may be read twice, as by two overlays, or at each use of a variable. */
  mayRepeat: boolean;
}

/** What a scan has found, before it is put in order. The ledgers of all shards add up to that of the whole. */
export interface Ledger {
  entries: Entry[];
  /** By the uid of a live object, that of the workload which made it. */
  controllers: Record<string, string>;
  gaps: Gap[];
  files: string[];
  objects: number;
  hasRead: boolean;
  logs?: { events: number; window?: Window | undefined } | undefined;
  ignores: { declared: Ignore[]; used: string[] };
}

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** The report of one shard, with what `merge` needs. */
export interface ShardReport extends Report {
  shard: Shard & { tool: string; inputs: string; ledger: Ledger };
}
