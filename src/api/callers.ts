import { inspectAll } from '../engine/scan.ts';
import { type CallerReport, compareSeverities } from '../model/report.ts';
import { compareText } from '../model/words.ts';
import { createJob } from './job.ts';
import type { InputOptions, LogOptions } from './options.ts';
import { withConfig } from './settings.ts';

export interface CallersOptions extends Omit<InputOptions, 'baseline'>, LogOptions {}

/** Tells from audit logs who calls an API that the target removes or deprecates. */
export async function callers(options: CallersOptions): Promise<CallerReport> {
  const { findings, ...report } = await inspectAll(
    await createJob(await withConfig({ ...options, baseline: '' }), { isLogsOnly: true }),
  );
  const rows = findings.flatMap(({ caller, id, severity, status, since, advice, location }) =>
    caller ? [{ ...caller, id, severity, status, ...(since && { since }), advice, location }] : [],
  );
  rows.sort(
    (a, b) =>
      compareSeverities(a, b) ||
      compareText(a.id, b.id) ||
      b.requests - a.requests ||
      compareText(`${a.user} ${a.userAgent}`, `${b.user} ${b.userAgent}`),
  );
  return { ...report, callers: rows };
}
