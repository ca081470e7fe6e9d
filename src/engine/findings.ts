import { compareLocations } from '../model/location.ts';
import type { Finding } from '../model/report.ts';
import type { Live, Subject } from '../model/subject.ts';
import { compareText } from '../model/words.ts';
import { outermost } from './nesting.ts';

interface Entry {
  finding: Finding;
  live: Live | undefined;
  isGenerated: boolean;
  isTerm: boolean;
}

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

/** Holds findings, and drops those that only repeat another: a pod's of its Deployment, one overlay's of another. */
export class Findings {
  private readonly entries: Entry[] = [];
  private readonly controllers = new Map<string, string>();

  noteObject({ live }: Subject): void {
    if (live?.controller) this.controllers.set(live.uid, live.controller);
  }

  add(finding: Finding, { live, document, derived }: Subject): void {
    this.entries.push({
      finding,
      live,
      isGenerated: outermost(document).restrict !== undefined,
      isTerm: derived === true && finding.excerpt !== undefined,
    });
  }

  /** A pod, its ReplicaSet and their Deployment: no chain is longer. */
  private lineage({ uid, controller }: Live): string[] {
    return [uid, controller, this.controllers.get(controller ?? '')].filter((one) => one !== undefined);
  }

  private originOf({
    finding: { id, message, location, object },
    live,
    isGenerated,
    isTerm,
  }: Entry): string | undefined {
    if (live) return JSON.stringify([id, message, object?.cluster, this.lineage(live).at(-1)]);
    // A variable's flags are read at each of its uses.
    return isGenerated || isTerm ? JSON.stringify([id, message, location, object]) : undefined;
  }

  sorted(): Finding[] {
    const entries = this.entries.sort((a, b) => compareFindings(a.finding, b.finding));
    const depth = ({ live }: Entry): number => (live ? this.lineage(live).length : 0);
    const kept = new Map<string, Entry>();
    for (const entry of entries) {
      const origin = this.originOf(entry);
      const rival = origin === undefined ? undefined : kept.get(origin);
      if (origin !== undefined && (!rival || depth(entry) < depth(rival))) kept.set(origin, entry);
    }
    const stays = (entry: Entry): boolean => {
      const winner = kept.get(this.originOf(entry) ?? '') ?? entry;
      // One object may have the same problem in two fields.
      return winner === entry || (entry.live !== undefined && winner.live === entry.live);
    };
    return entries.filter(stays).map(({ finding }) => finding);
  }
}
