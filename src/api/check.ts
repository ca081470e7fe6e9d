import manifest from '../../package.json' with { type: 'json' };
import { applyBaseline } from '../engine/baseline.ts';
import { digest } from '../engine/fingerprint.ts';
import { fleetOf, membersOf } from '../engine/fleet.ts';
import { asItIs, reportOf, scan } from '../engine/scan.ts';
import type { ShardReport } from '../model/ledger.ts';
import type { Report } from '../model/report.ts';
import { createJob } from './job.ts';
import type { CheckOptions } from './options.ts';
import { withConfig } from './settings.ts';

export type { CheckOptions };

export function withFleet(report: Report): Report {
  const members = membersOf(report, '');
  return members.length > 1 ? { ...report, fleet: fleetOf(members) } : report;
}

/** Tells what an upgrade breaks. Input that cannot be read becomes a gap; only wrong options throw, as a `UsageError`. */
export async function check(options: CheckOptions): Promise<Report> {
  const settings = await withConfig(options);
  const job = await createJob(settings);
  const ledger = await scan(job, asItIs(job));
  const report = applyBaseline(reportOf(job, ledger), settings.accepted);
  if (!job.shard) return withFleet(report);
  // What no finding of this shard uses, one of another may.
  const { unusedIgnores: _, ...own } = report;
  const inputs = digest(job.listing.files.map(({ name }) => name).join('\n'));
  return { ...own, shard: { ...job.shard, tool: manifest.version, inputs, ledger } } satisfies ShardReport as Report;
}
