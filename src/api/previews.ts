import { repair } from '../engine/repair.ts';
import { previewOf } from '../model/preview.ts';
import type { Upgrade } from '../model/report.ts';
import { createJob } from './job.ts';
import type { CheckOptions } from './options.ts';
import { withConfig } from './settings.ts';

/** By file, the lines that `fix` would change. `upgrade` is the check's, which a cluster may have decided. */
export async function previewFixes(options: CheckOptions, { from, to }: Upgrade): Promise<Map<string, string>> {
  const written = (versions: Upgrade['to']): string[] => Object.entries(versions).map((entry) => entry.join('@'));
  const versions = options.cluster && { from: written(from), to: written(to) };
  const job = await createJob(await withConfig({ ...options, ...versions, cluster: undefined }), { isFixing: true });
  const previews = new Map<string, string>();
  await repair(job, { unsafe: false, isDryRun: true, only: new Set() }, async (files) => {
    for (const { name, contents, text } of files)
      if (text !== contents.text) previews.set(name, previewOf(contents.text, text));
  });
  return previews;
}
