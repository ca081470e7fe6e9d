import { rehearse } from '../api/rehearse.ts';
import { exitCode } from './exit-code.ts';
import type { RehearseFlags } from './flags.ts';
import { optionsOf } from './options.ts';
import { renderReport } from './output.ts';
import { withProgress } from './progress.ts';

export async function runRehearse(paths: string[], flags: RehearseFlags): Promise<number> {
  const { binaries, install, fixed, unsafe } = flags;
  const options = optionsOf(paths, flags);
  const report = await withProgress((onProgress) =>
    rehearse({ ...options, binaries, install, fixed, unsafe, onProgress }),
  );
  process.stdout.write(await renderReport(report, flags, options));
  return exitCode(report, flags);
}
