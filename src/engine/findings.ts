import type { Entry } from '../model/ledger.ts';
import { compareLocations } from '../model/location.ts';
import type { Finding } from '../model/report.ts';
import type { Live } from '../model/subject.ts';
import { compareText } from '../model/words.ts';
import { digest } from './fingerprint.ts';

function compareFindings(a: Finding, b: Finding): number {
  return (
    compareLocations(a.location, b.location) ||
    compareText(a.id, b.id) ||
    compareText(a.object?.namespace ?? '', b.object?.namespace ?? '') ||
    compareText(a.subject, b.subject) ||
    compareText(a.field, b.field) ||
    compareText(a.message, b.message)
  );
}

/** Drops the findings that only repeat another: a pod's of its Deployment, one overlay's of another. */
function withoutRepeats(entries: readonly Entry[], controllers: Readonly<Record<string, string>>): Entry[] {
  // A pod, its ReplicaSet and their Deployment: no chain is longer.
  const lineage = (live: Live | undefined): string[] =>
    [live?.uid, live?.controller, controllers[live?.controller ?? '']].filter((one) => one !== undefined);
  const originOf = ({
    finding: { id, message, location, object, addOn },
    live,
    mayRepeat,
  }: Entry): string | undefined => {
    if (addOn) return JSON.stringify([id, addOn, object?.cluster]);
    if (live) return JSON.stringify([id, message, object?.cluster, lineage(live).at(-1)]);
    return mayRepeat ? JSON.stringify([id, message, location, object]) : undefined;
  };
  const origins = entries.map(originOf);
  const kept = new Map<string | undefined, Entry>();
  for (const [index, entry] of entries.entries()) {
    const rival = kept.get(origins[index]);
    if (origins[index] && (!rival || lineage(entry.live).length < lineage(rival.live).length))
      kept.set(origins[index], entry);
  }
  return entries.filter((entry, index) => {
    const winner = kept.get(origins[index]) ?? entry;
    // One object may have the same problem in two fields.
    return (
      winner === entry || (entry.live !== undefined && !entry.finding.addOn && winner.live?.uid === entry.live.uid)
    );
  });
}

/** In order, with no repeats, and each with a fingerprint of its own. */
export function arrange(entries: readonly Entry[], controllers: Readonly<Record<string, string>>): Finding[] {
  const seen = new Map<string, number>();
  const sorted = entries.toSorted((a, b) => compareFindings(a.finding, b.finding));
  return withoutRepeats(sorted, controllers).map(({ finding }) => {
    const earlier = seen.get(finding.fingerprint) ?? 0;
    seen.set(finding.fingerprint, earlier + 1);
    return earlier === 0 ? finding : { ...finding, fingerprint: digest(`${finding.fingerprint} ${earlier}`) };
  });
}
