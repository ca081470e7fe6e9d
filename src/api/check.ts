import { scan } from '../engine/scan.ts';
import type { Report } from '../model/report.ts';
import { createJob } from './job.ts';
import type { CheckOptions } from './options.ts';

export type { CheckOptions };

/** Tells what an upgrade breaks. Input that cannot be read becomes a gap; only wrong options throw, as a `UsageError`. */
export async function check(options: CheckOptions): Promise<Report> {
  return scan(createJob(options), async ({ source, read }) => read(source.text));
}
