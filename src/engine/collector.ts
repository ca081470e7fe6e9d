import type { Peers } from '../model/change.ts';
import { clusterFile } from '../model/cluster.ts';
import { append, groupBy } from '../model/collections.ts';
import { GIVEN_CRD } from '../model/keys.ts';
import type { Entry, Ledger } from '../model/ledger.ts';
import { ARGUMENTS } from '../model/location.ts';
import type { Finding, Gap } from '../model/report.ts';
import { parked, type Reading, type Subject } from '../model/subject.ts';
import { compareText } from '../model/words.ts';
import { Gaps } from './conclude.ts';
import { type Ignores, keyOf } from './ignores.ts';
import type { Inspection, Inspector, Problem } from './inspector.ts';
import { outermost } from './nesting.ts';

function compareSubjects(a: Subject, b: Subject): number {
  return compareText(a.document.file, b.document.file) || a.document.start - b.document.start;
}

/** A slice of a string keeps the whole of it in memory. */
function copyQuotes(finding: Finding): void {
  const { message, advice, subject, object, field, excerpt, fix } = finding;
  Object.assign(finding, JSON.parse(JSON.stringify({ message, advice, subject, object, field, excerpt, fix })));
}

/** Gathers findings document by document, in any order, and keeps only the subjects that rules across files need. */
export class Collector {
  private readonly entries: Entry[] = [];
  private readonly controllers: Record<string, string> = {};
  private readonly gaps = new Gaps();
  private readonly deferred: (Inspection['deferred'][number] & { cluster: string; inspector: Inspector })[] = [];
  /** By cluster and key: one cluster's objects say nothing of another's. */
  private readonly peers = new Map<string, Subject[]>();
  private readonly files = new Set<string>();
  private readonly used = new Set<string>();
  private objects = 0;
  private hasRead = false;
  private logs: Ledger['logs'];

  constructor(
    private readonly ignores: Ignores,
    private readonly keeps: (problem: Problem) => boolean = () => true,
  ) {}

  /** The keys of the other subjects that rules are waiting for. */
  get awaited(): Set<string> {
    return new Set(this.deferred.flatMap(({ needs }) => needs));
  }

  addGap(gap: Gap): void {
    this.gaps.add(gap);
  }

  add({ subjects, gaps, logs }: Reading, inspector: Inspector): void {
    for (const gap of gaps) this.gaps.add(gap);
    for (const file of logs?.files ?? []) this.files.add(file);
    this.logs ??= logs && { events: logs.events, window: logs.window };
    for (const subject of subjects) {
      const { cluster = '' } = subject.object;
      this.count(subject);
      const { problems, deferred } = inspector.inspect(subject);
      for (const problem of problems) this.note(problem, inspector);
      for (const { needs, resolve } of deferred) this.deferred.push({ needs, resolve, cluster, inspector });
      this.addPeer(subject, inspector.needed);
    }
  }

  addPeer(subject: Subject, needed: ReadonlySet<string>): void {
    for (const key of subject.doubt ? [] : subject.keys) {
      if (needed.has(key)) append(this.peers, `${subject.object.cluster ?? ''} ${key}`, parked(subject));
    }
  }

  addDefinition(crd: Subject): void {
    append(this.peers, ` ${GIVEN_CRD}`, crd);
  }

  private note(problem: Problem, inspector: Inspector): void {
    if (!this.keeps(problem)) return;
    const { subject, hit } = problem;
    const { finding, ignores } = inspector.finding(problem);
    for (const ignore of ignores) this.used.add(keyOf(ignore));
    const document = outermost(subject.document);
    if (document.isCutOut) copyQuotes(finding);
    const mayRepeat = document.restrict !== undefined || hit.span !== undefined;
    if (hit.unchecked) this.gaps.add({ ...hit.unchecked, blocking: false, location: finding.location });
    else this.entries.push({ finding, live: subject.live, mayRepeat });
  }

  private count(subject: Subject): void {
    const { document, keys, doubt, live } = subject;
    if (document.file === ARGUMENTS) return;
    this.hasRead = true;
    if (!document.file.startsWith(clusterFile(''))) this.files.add(document.file);
    if (keys[0] !== 'object' || doubt) return;
    this.objects++;
    this.ignores.readAnnotation(subject);
    if (live?.controller) this.controllers[live.uid] = live.controller;
  }

  /** Runs the rules that waited for all input. */
  close(): Ledger {
    for (const peers of this.peers.values()) peers.sort(compareSubjects);
    for (const [cluster, deferred] of groupBy(this.deferred, (one) => one.cluster)) {
      const peers: Peers = (key, from) => this.peers.get(`${from ? '' : cluster} ${key}`) ?? [];
      for (const { inspector, resolve } of deferred)
        for (const problem of resolve(peers)) this.note(problem, inspector);
    }
    const { entries, controllers, objects, hasRead, logs } = this;
    const ignores = { declared: this.ignores.declared, used: [...this.used] };
    return { entries, controllers, gaps: this.gaps.sorted(), files: [...this.files], objects, hasRead, logs, ignores };
  }
}
