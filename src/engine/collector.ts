import type { Peers } from '../model/change.ts';
import { clusterFile } from '../model/cluster.ts';
import { append, groupBy } from '../model/collections.ts';
import { compareLocations } from '../model/location.ts';
import type { Gap, Report, Upgrade } from '../model/report.ts';
import { parked, type Reading, type Subject } from '../model/subject.ts';
import { ARGUMENTS, GIVEN_CRD } from '../model/use.ts';
import { compareText } from '../model/words.ts';
import { Findings } from './findings.ts';
import type { Inspection, Inspector, Problem } from './inspector.ts';

const nothingRead = (sought: string): Gap => ({
  what: 'the input',
  reason: `no ${sought} was found in it`,
  remedy: 'check the paths, and whether .gitignore or --exclude hides the files',
  blocking: true,
});

function compareGaps(a: Gap, b: Gap): number {
  return (
    Number(b.blocking) - Number(a.blocking) || compareLocations(a.location, b.location) || compareText(a.what, b.what)
  );
}

function compareSubjects(a: Subject, b: Subject): number {
  return compareText(a.document.file, b.document.file) || a.document.start - b.document.start;
}

/** Gathers findings document by document, in any order, and keeps only the subjects that rules across files need. */
export class Collector {
  private readonly findings = new Findings();
  private readonly gaps = new Map<string, Gap>();
  private readonly deferred: { cluster: string; inspector: Inspector; resolve: Inspection['deferred'][number] }[] = [];
  /** By cluster and key: one cluster's objects say nothing of another's. */
  private readonly peers = new Map<string, Subject[]>();
  private readonly files = new Set<string>();
  private objects = 0;
  private hasRead = false;
  private logs: Reading['logs'];

  addGap(gap: Gap): void {
    // A gap about a kind is listed once, at its first object. One about a place is listed for each place.
    const key = JSON.stringify([gap.what, gap.reason, gap.blocking && gap.location]);
    const known = this.gaps.get(key);
    if (!known || compareGaps(gap, known) < 0) this.gaps.set(key, gap);
  }

  add({ subjects, gaps, logs }: Reading, inspector: Inspector): void {
    for (const gap of gaps) this.addGap(gap);
    for (const file of logs?.files ?? []) this.files.add(file);
    this.logs ??= logs;
    for (const subject of subjects) {
      const { cluster = '' } = subject.object;
      this.count(subject);
      const { problems, deferred } = inspector.inspect(subject);
      for (const problem of problems) this.note(problem, inspector);
      for (const resolve of deferred) this.deferred.push({ cluster, inspector, resolve });
      for (const key of subject.doubt ? [] : subject.keys) {
        if (inspector.needed.has(key)) append(this.peers, `${cluster} ${key}`, parked(subject));
      }
    }
    for (const { document } of subjects) document.release();
  }

  addDefinition(crd: Subject): void {
    append(this.peers, ` ${GIVEN_CRD}`, crd);
  }

  private note(problem: Problem, inspector: Inspector): void {
    const finding = inspector.finding(problem);
    const { unchecked } = problem.hit;
    if (unchecked) this.addGap({ ...unchecked, blocking: false, location: finding.location });
    else this.findings.add(finding, problem.subject);
  }

  private count(subject: Subject): void {
    const { file } = subject.document;
    if (file === ARGUMENTS) return;
    this.hasRead = true;
    if (!file.startsWith(clusterFile(''))) this.files.add(file);
    if (subject.keys[0] !== 'object' || subject.doubt) return;
    this.objects++;
    this.findings.noteObject(subject);
  }

  conclude(upgrade: Upgrade, sought: string): Report {
    for (const peers of this.peers.values()) peers.sort(compareSubjects);
    for (const [cluster, deferred] of groupBy(this.deferred, ({ cluster }) => cluster)) {
      const peers: Peers = (key, from) => this.peers.get(`${from ? '' : cluster} ${key}`) ?? [];
      for (const { inspector, resolve } of deferred) {
        for (const problem of resolve(peers)) this.note(problem, inspector);
      }
    }
    const gaps = [...this.gaps.values()];
    const { events, window } = this.logs ?? {};
    if (!this.hasRead && !this.logs && !gaps.some(({ location }) => location)) gaps.push(nothingRead(sought));
    return {
      schema: 1,
      upgrade,
      findings: this.findings.sorted(),
      gaps: gaps.sort(compareGaps),
      checked: { files: this.files.size, objects: this.objects, ...(events !== undefined && { events }) },
      ...(window && { window }),
    };
  }
}
