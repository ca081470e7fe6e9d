import { setFlagsFromString } from 'node:v8';
import { check } from '../api/check.ts';
import type { CheckOptions } from '../api/options.ts';
import { baselineOf } from '../api/settings.ts';
import { json } from '../formats/json.ts';
import { visible } from '../formats/terminal.ts';
import type { Report } from '../model/report.ts';
import { count } from '../model/words.ts';
import { exitCode } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';
import { optionsOf } from './options.ts';
import { renderReport, save } from './output.ts';
import { withProgress } from './progress.ts';

/** Only the HTML report shows them, and standard input cannot be read a second time. */
async function previewsFor(
  report: Report,
  options: CheckOptions,
  flags: CheckFlags,
): Promise<Map<string, string> | undefined> {
  const isShown = [flags, ...(flags.report ?? [])].some(({ format }) => format === 'html');
  const hasFixes = report.findings.some(({ fix }) => fix?.applicability === 'safe' && !fix.notBefore);
  if (!isShown || !hasFixes || options.paths?.includes('-') || options.shard) return undefined;
  return (await import('../api/previews.ts')).previewFixes(options, report.upgrade);
}

export async function runCheck(paths: string[], flags: CheckFlags): Promise<number> {
  // By default the heap may grow fourfold between collections, nearly all of it with documents that are done with.
  setFlagsFromString('--heap-growing-percent=25');
  const options = optionsOf(paths, flags);
  const report = await withProgress((onProgress) => check({ ...options, onProgress }));
  process.stdout.write(
    await renderReport(report, flags, options, { previews: await previewsFor(report, options, flags) }),
  );
  if (!flags.writeBaseline) return exitCode(report, flags);
  const baseline = baselineOf(report);
  save(flags.writeBaseline, json(baseline));
  process.stderr.write(`Wrote ${count(baseline.findings.length, 'finding')} to ${visible(flags.writeBaseline)}.\n`);
  return exitCode({ ...report, findings: [] }, flags);
}
