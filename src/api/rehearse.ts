import { resolve } from 'node:path';
import { applyBaseline } from '../engine/baseline.ts';
import { repair } from '../engine/repair.ts';
import { inspectAll, type Observer } from '../engine/scan.ts';
import { findBinaries } from '../host/rehearsal/binaries.ts';
import { withStage } from '../host/rehearsal/stage.ts';
import { KUBERNETES } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import type { Report } from '../model/report.ts';
import { parked, type Subject } from '../model/subject.ts';
import { Rehearsal } from '../readers/rehearsal/rehearsal.ts';
import { createJob } from './job.ts';
import type { CheckOptions } from './options.ts';
import { withConfig } from './settings.ts';

export interface RehearseOptions extends Omit<CheckOptions, 'cluster' | 'shard'> {
  /** Folders with `kube-apiserver` and `etcd`. After them, `KUBEBUILDER_ASSETS` and `PATH` are tried. */
  binaries?: readonly string[];
  /** Get them from conda-forge with micromamba, if they are not found. */
  install?: boolean;
  /** Send each object as `fix` would leave it. No file is written. */
  fixed?: boolean;
  /** With `fixed`, also apply the fixes that assume something. */
  unsafe?: boolean;
}

/** Checks the input, and also sends each object to a throwaway API server of the target release. */
export async function rehearse(options: RehearseOptions): Promise<Report> {
  const { binaries: folders = [], install = false, fixed = false, unsafe = false, cwd = '.' } = options;
  const settings = await withConfig({ ...options, cluster: undefined, shard: undefined });
  const job = await createJob(settings, { isFixing: fixed });
  const release = job.upgrade.to[KUBERNETES] ?? job.running;
  if (!release) throw new UsageError('give the release of Kubernetes to rehearse on with --to');
  const binaries = await findBinaries(
    release,
    folders.map((folder) => resolve(cwd, folder)),
    install,
  );
  const objects: Subject[] = [];
  let sent = 0;
  const observer: Observer = {
    see({ subjects }) {
      // A patch or a template is not a whole object.
      for (const subject of subjects)
        if (subject.keys[0] === 'object' && !subject.partial && !subject.doubt) objects.push(parked(subject));
    },
    async *conclude() {
      sent = objects.length;
      yield* await withStage(binaries, (stage) =>
        new Rehearsal(stage, job.toolbox.catalog).run(objects, job.definitions),
      );
    },
  };
  const report = await (fixed
    ? repair({ ...job, observer }, { unsafe, isDryRun: true, only: new Set() }, async () => {})
    : inspectAll({ ...job, observer }));
  return applyBaseline({ ...report, rehearsal: { server: binaries.version, objects: sent } }, settings.accepted);
}
