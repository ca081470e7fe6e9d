import { inspectAll } from '../engine/scan.ts';
import type { Report } from '../model/report.ts';
import { createJob } from './job.ts';
import type { CheckOptions } from './options.ts';

export type { CheckOptions };

/** Tells what an upgrade breaks. Input that cannot be read becomes a gap; only wrong options throw, as a `UsageError`. */
export async function check(options: CheckOptions): Promise<Report> {
  return inspectAll(await createJob(options));
}
