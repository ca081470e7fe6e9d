import type { Peers } from '../model/change.ts';
import { append } from '../model/collections.ts';
import type { Finding, Gap, Location, Report, Upgrade } from '../model/report.ts';
import { parked, type Reading, type Subject } from '../model/subject.ts';
import { compareText } from '../model/words.ts';
import type { Inspection, Inspector } from './inspector.ts';

const NOTHING_READ: Gap = {
  what: 'the input',
  reason: 'no Kubernetes object was found in it',
  remedy: 'check the paths, and whether .gitignore or --exclude hides the files',
  blocking: true,
};

function compareLocations(a: Location | undefined, b: Location | undefined): number {
  return (
    compareText(a?.file ?? '', b?.file ?? '') || (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0)
  );
}

/** Gathers findings document by document, and keeps only the subjects that rules across files will need. */
export class Collector {
  private readonly findings: Finding[] = [];
  private readonly gaps = new Map<string, Gap>();
  private readonly deferred: Inspection['deferred'] = [];
  private readonly peers = new Map<string, Subject[]>();
  private readonly files = new Set<string>();
  private objects = 0;

  constructor(private readonly inspector: Inspector) {}

  addGap(gap: Gap): void {
    // A gap about a kind is listed once, at its first object. One about a place is listed for each place.
    const key = JSON.stringify([gap.what, gap.reason, gap.blocking && gap.location]);
    if (!this.gaps.has(key)) this.gaps.set(key, gap);
  }

  add(file: string, { subjects, gaps }: Reading): void {
    for (const gap of gaps) this.addGap(gap);
    for (const subject of subjects) {
      this.files.add(file);
      if (!subject.owner) this.objects++;
      const { problems, deferred } = this.inspector.inspect(subject);
      for (const problem of problems) this.findings.push(this.inspector.finding(problem));
      this.deferred.push(...deferred);
      for (const key of subject.keys) if (this.inspector.needed.has(key)) append(this.peers, key, parked(subject));
    }
    for (const { document } of subjects) document.release();
  }

  conclude(upgrade: Upgrade): Report {
    const peers: Peers = (key) => this.peers.get(key) ?? [];
    const joined = this.deferred.flatMap((resolve) => resolve(peers));
    const findings = [...this.findings, ...joined.map((problem) => this.inspector.finding(problem))];
    const gaps = [...this.gaps.values()];
    if (this.objects === 0 && !gaps.some(({ location }) => location)) gaps.push(NOTHING_READ);
    return {
      schema: 1,
      upgrade,
      findings: findings.sort((a, b) => compareLocations(a.location, b.location) || compareText(a.id, b.id)),
      gaps: gaps.sort((a, b) => Number(b.blocking) - Number(a.blocking) || compareLocations(a.location, b.location)),
      checked: { files: this.files.size, objects: this.objects },
    };
  }
}
