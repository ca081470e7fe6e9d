import { repair } from '../engine/repair.ts';
import type { FixReport } from '../model/report.ts';
import { createJob } from './job.ts';
import { findChange, knowledgeWith } from './knowledge.ts';
import type { ChartOptions, InputOptions } from './options.ts';

export interface FixOptions extends InputOptions, ChartOptions {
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
  const knowledge = await knowledgeWith(options.knowledge, options.cwd);
  const policy = { unsafe, only: new Set(only.map((id) => findChange(id, knowledge).change.id)) };
  return repair(await createJob({ ...options, cluster: undefined }, { knowledge }), policy, async (files) => {
    for (const { name, contents, text } of files.filter(({ name }) => name === '-')) {
      const before = contents.encode(contents.text);
      let after = before;
      try {
        after = contents.encode(text);
      } finally {
        // A filter passes its input on even when it cannot fix it.
        onResult?.(name, before, after);
      }
    }
    // Files that must change together are all tried before the first is written.
    const changed = files
      .filter(({ name, contents, text }) => name !== '-' && text !== contents.text)
      .map((file) => ({ ...file, after: file.contents.encode(file.text) }));
    for (const { contents } of write ? changed : []) contents.assertWritable();
    for (const { name, contents, text, after } of changed) {
      if (write) await contents.write(text);
      onResult?.(name, contents.encode(contents.text), after);
    }
  });
}
