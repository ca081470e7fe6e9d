import type { ReleaseChange, ReleaseRepair } from '../model/release-repair.ts';
import { count, enumerate, shellWord } from '../model/words.ts';
import { type Paint, visible } from './terminal.ts';

function describe({ revision, apiVersion, kind, name, isHook, action, to, caveat }: ReleaseChange): string {
  const outcome = {
    convert: `convert to ${to}${caveat ? `; assumes that ${caveat}` : ''}`,
    drop: 'drop it, as the kind has no successor',
    stuck: `cannot be converted${caveat ? `: ${caveat}` : ''}`,
  };
  return visible(`  revision ${revision}: ${isHook ? 'hook ' : ''}${apiVersion} ${kind} ${name}: ${outcome[action]}`);
}

export function repairSummary(repair: ReleaseRepair, paint: Paint): string {
  const { name, namespace, cluster, version, changes, written, backup, pending, failure } = repair;
  const lines = [
    paint('strong', visible(`Helm release ${name} in ${cluster}/${namespace} (Kubernetes ${version})`)),
    ...changes.map(describe),
  ];
  if (backup)
    lines.push(
      visible(
        `Saved a backup; \`kubectl replace -f ${shellWord(backup)}\` restores it. It holds the release's values.`,
      ),
    );
  if (written.length > 0)
    lines.push(
      `Rewrote revision ${enumerate(written.map(String))}. Now run \`helm upgrade\` with a chart that fits this cluster.`,
    );
  if (pending)
    lines.push(visible(`The last revision is ${pending}: Helm refuses to upgrade until that is rolled back.`));
  if (failure) lines.push(`${paint('error', 'error')}: ${visible(failure)}`);
  else if (changes.length === 0)
    lines.push('Nothing to repair: the cluster serves every built-in API that Helm would need.');
  else if (written.length === 0)
    lines.push(`This was a dry run. --apply saves a backup, and then makes ${count(changes.length, 'change')}.`);
  return `${lines.join('\n')}\n`;
}
