import { check } from '../api/check.ts';
import { FORMATS } from '../formats/index.ts';
import { UsageError } from '../model/errors.ts';
import { paintFor } from './colour.ts';
import { exitCode } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';
import { withProgress } from './progress.ts';

export async function runCheck(paths: string[], flags: CheckFlags): Promise<number> {
  const { from, to, exclude, values, set, apiVersions, since, user: users, format, color, all = false } = flags;
  const { kubeconfig, context: contexts, allContexts, namespace: namespaces, requestTimeout: timeoutSeconds } = flags;
  if (namespaces && !flags.cluster) throw new UsageError('--namespace selects from a cluster, so give --cluster too');
  const cluster = flags.cluster ? { kubeconfig, contexts, allContexts, namespaces, timeoutSeconds } : undefined;
  const report = await withProgress((onProgress) =>
    check({
      paths,
      crds: flags.crds,
      knowledge: flags.knowledge,
      from,
      to,
      exclude,
      values,
      set,
      apiVersions,
      since,
      users,
      cluster,
      onProgress,
    }),
  );
  process.stdout.write(FORMATS[format](report, { paint: paintFor(process.stdout, color), all }));
  return exitCode(report, flags);
}
