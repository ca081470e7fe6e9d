import type { CheckOptions } from '../api/options.ts';
import { findConfig } from '../api/settings.ts';
import { UsageError } from '../model/errors.ts';
import type { CheckFlags } from './flags.ts';

/** The library's options for a command's flags. */
export function optionsOf(paths: string[], flags: CheckFlags): CheckOptions {
  const { from, to, exclude, crds, knowledge, values, set, apiVersions, since, user: users, shard } = flags;
  const { kubeconfig, context: contexts, allContexts, namespace: namespaces, requestTimeout: timeoutSeconds } = flags;
  if (namespaces && !flags.cluster) throw new UsageError('--namespace selects from a cluster, so give --cluster too');
  const cluster = flags.cluster ? { kubeconfig, contexts, allContexts, namespaces, timeoutSeconds } : undefined;
  const config = flags.config === false ? undefined : (flags.config ?? findConfig('.'));
  // A baseline that is being written need not exist yet.
  const baseline = flags.writeBaseline ? '' : flags.baseline;
  return {
    paths,
    from,
    to,
    exclude,
    crds,
    knowledge,
    values,
    set,
    apiVersions,
    since,
    users,
    shard,
    cluster,
    config,
    baseline,
  };
}
