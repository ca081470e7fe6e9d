import { callers } from '../api/callers.ts';
import { callerTables } from '../formats/callers.ts';
import { json } from '../formats/json.ts';
import { paintFor } from './colour.ts';
import { exitCode } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';

export async function runCallers(paths: string[], flags: CheckFlags): Promise<number> {
  const { from, to, exclude, since, user: users, format, color, all = false } = flags;
  const report = await callers({ paths, from, to, exclude, since, users, knowledge: flags.knowledge });
  process.stdout.write(
    format === 'json' ? json(report) : callerTables(report, { paint: paintFor(process.stdout, color), all }),
  );
  return exitCode({ findings: report.callers, gaps: report.gaps }, flags);
}
