import { plan } from '../api/plan.ts';
import { PLAN_FORMATS } from '../formats/plan.ts';
import { EXIT, exitCode } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';
import { optionsOf } from './options.ts';
import { render } from './output.ts';
import { withProgress } from './progress.ts';

/** Work to do is what a plan is for, so only a plan that cannot be followed exits 1. */
export async function runPlan(paths: string[], flags: CheckFlags): Promise<number> {
  const result = await withProgress((onProgress) => plan({ ...optionsOf(paths, flags), onProgress }));
  process.stdout.write(render(result, PLAN_FORMATS, flags, {}));
  return result.conflicts.length > 0
    ? EXIT.findings
    : exitCode({ findings: [], gaps: result.gaps }, { ...flags, failOn: 'error' });
}
