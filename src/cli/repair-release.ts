import { repairRelease } from '../api/repair-release.ts';
import { json } from '../formats/json.ts';
import { repairSummary } from '../formats/release-repair.ts';
import { paintFor } from './colour.ts';
import { EXIT } from './exit-code.ts';
import type { RepairFlags } from './flags.ts';

export async function runRepair(name: string, flags: RepairFlags): Promise<number> {
  const { kubeconfig, context: contexts, namespace: namespaces, requestTimeout: timeoutSeconds, backup } = flags;
  const { apply = false, allRevisions = false, format, color } = flags;
  const repair = await repairRelease({
    name,
    kubeconfig,
    contexts,
    namespaces,
    timeoutSeconds,
    apply,
    allRevisions,
    backup,
  });
  process.stdout.write(format === 'json' ? json(repair) : repairSummary(repair, paintFor(process.stdout, color)));
  return repair.failure || (repair.changes.length > 0 && !apply) ? EXIT.findings : EXIT.ok;
}
