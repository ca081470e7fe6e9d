import { merge } from '../api/merge.ts';
import { exitCode } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';
import { optionsOf } from './options.ts';
import { renderReport } from './output.ts';

export async function runMerge(reports: string[], flags: CheckFlags): Promise<number> {
  const options = optionsOf([], flags);
  const report = await merge({ ...options, reports });
  process.stdout.write(await renderReport(report, flags, options));
  return exitCode(report, flags);
}
