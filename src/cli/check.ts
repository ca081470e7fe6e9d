import { check } from '../api/check.ts';
import { FORMATS } from '../formats/index.ts';
import { paintFor } from './colour.ts';
import { exitCode } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';
import { withProgress } from './progress.ts';

export async function runCheck(paths: string[], flags: CheckFlags): Promise<number> {
  const { from, to, exclude, format, color, all = false } = flags;
  const report = await withProgress((onProgress) => check({ paths, from, to, exclude, onProgress }));
  process.stdout.write(FORMATS[format](report, { paint: paintFor(process.stdout, color), all }));
  return exitCode(report, flags);
}
