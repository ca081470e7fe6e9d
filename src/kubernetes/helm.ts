import type { Revision } from '../model/evidence.ts';

type Stored = Pick<Revision, 'revision' | 'status'>;

/**
 * The revisions that Helm builds objects from: `upgrade` takes the newest deployed one, or else the last, and
 * `uninstall` and `test` take the last. Read in helm/helm, pkg/action/{upgrade,uninstall,release_testing}.go.
 */
export function revisionsInUse<One extends Stored>(revisions: readonly One[]): { base?: One; last?: One } {
  const sorted = revisions.toSorted((a, b) => a.revision - b.revision);
  const last = sorted.at(-1);
  if (last?.status === 'uninstalled') return {};
  return { base: sorted.findLast(({ status }) => status === 'deployed') ?? last, last };
}
