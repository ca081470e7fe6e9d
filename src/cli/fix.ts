import { isUtf8 } from 'node:buffer';
import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { fix } from '../api/fix.ts';
import { fixList, fixTally } from '../formats/fixes.ts';
import { FORMATS } from '../formats/index.ts';
import { patch } from '../formats/patch.ts';
import { visible } from '../formats/terminal.ts';
import { UsageError } from '../model/errors.ts';
import { paintFor } from './colour.ts';
import { EXIT, exitCode } from './exit-code.ts';
import type { FixFlags } from './flags.ts';
import { withProgress } from './progress.ts';

function printPatch(file: string, before: Uint8Array, after: Uint8Array): void {
  if (Buffer.compare(before, after) === 0) return;
  if (!isUtf8(before)) {
    process.stderr.write(`${visible(file)} would change too, but is UTF-16, which a patch cannot hold\n`);
    return;
  }
  // git does not patch through a symbolic link.
  const path = file === '-' ? 'stdin' : relative(realpathSync('.'), realpathSync(file)).replaceAll(sep, '/');
  process.stdout.write(patch(path, Buffer.from(before).toString(), Buffer.from(after).toString()));
}

export async function runFix(paths: string[], flags: FixFlags): Promise<number> {
  const { from, to, exclude, values, set, apiVersions, unsafe, only, diff = false, format, color, all = false } = flags;
  const isFilter = paths.includes('-');
  if (isFilter && paths.length > 1) throw new UsageError('`-` writes the result to standard output, so give it alone');
  let isPassedOn = false;
  const onResult = (file: string, before: Uint8Array, after: Uint8Array): void => {
    isPassedOn = true;
    if (diff) printPatch(file, before, after);
    else if (isFilter) process.stdout.write(after);
  };
  const report = await withProgress((onProgress) =>
    fix({
      paths,
      knowledge: flags.knowledge,
      from,
      to,
      exclude,
      values,
      set,
      apiVersions,
      unsafe,
      only,
      write: !diff,
      onResult,
      onProgress,
    }),
  );

  // Where stdout is a patch or the manifests themselves, the report goes beside it.
  const stream = diff || isFilter ? process.stderr : process.stdout;
  const options = { paint: paintFor(stream, color), all };
  const printed = FORMATS[format](report, options);
  stream.write(format === 'json' ? printed : fixList(report, options) + printed + fixTally(report, !diff));
  // Empty output with a clean exit would tell Helm that the release has no objects.
  if (isFilter && !isPassedOn) return EXIT.usage;
  return diff && report.fixes.length > 0 && flags.failOn !== 'never' ? EXIT.findings : exitCode(report, flags);
}
