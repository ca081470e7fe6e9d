import { repair } from '../engine/repair.ts';
import type { FixReport } from '../model/report.ts';
import { createJob } from './job.ts';
import { findChange } from './knowledge.ts';
import type { CheckOptions } from './options.ts';

export interface FixOptions extends CheckOptions {
  /** Also apply the fixes that assume something. */
  unsafe?: boolean;
  /** Fix only the changes with these ids. */
  only?: readonly string[];
  /** `false` leaves every file as it is. Standard input is never written. */
  write?: boolean;
  /** Called with the old and new bytes of each file that changes, and of standard input in any case. */
  onResult?: (file: string, before: Uint8Array, after: Uint8Array) => void;
}

/** Rewrites manifests for the target, and reports on them as they then are. */
export async function fix(options: FixOptions): Promise<FixReport> {
  const { unsafe = false, only = [], write = true, onResult } = options;
  const policy = { unsafe, only: new Set(only.map((id) => findChange(id).change.id)) };
  return repair(createJob(options), policy, async ({ source, contents }, text) => {
    const isStdin = source.name === '-';
    if (text === source.text && !isStdin) return;
    const before = contents.encode(source.text);
    let after = before;
    try {
      after = contents.encode(text);
      if (write && !isStdin) await contents.write(text);
      if (!isStdin) onResult?.(source.name, before, after);
    } finally {
      // A filter passes its input on even when it cannot fix it.
      if (isStdin) onResult?.(source.name, before, after);
    }
  });
}
