import { groupBy } from '../model/collections.ts';
import { messageOf } from '../model/errors.ts';
import type { Contents } from '../model/host.ts';
import { compareLocations } from '../model/location.ts';
import { compareReleases } from '../model/release.ts';
import type { FixReport, Gap, Location } from '../model/report.ts';
import { identityOf, type Reading, type Source, type Subject } from '../model/subject.ts';
import type { Mender, Proposal, Unit } from '../model/unit.ts';
import type { Inspector } from './inspector.ts';
import { outermost } from './nesting.ts';
import { type Job, reportOf, scan, type Visitor } from './scan.ts';
import { type Applied, type Policy, type Settled, settle } from './settle.ts';

export interface Rewrite {
  name: string;
  contents: Contents;
  /** The old text if nothing changed. */
  text: string;
}

/** Receives files that must change together. Throws if it cannot take them. */
export type Sink = (files: readonly Rewrite[]) => Promise<void>;

function notFixed(what: string, reason: string, location: Location): Gap {
  return {
    what,
    reason: `it was not fixed, as ${reason}`,
    remedy: 'mend that and run the fix again, or edit it yourself',
    blocking: true,
    location,
  };
}

function describe({ problem, remedy }: Applied): Proposal['fixes'][number] {
  const { change, subject, hit, span } = problem;
  const { title, applicability, caveat } = remedy.summary;
  const { note } = remedy.fix;
  return {
    id: change.id,
    title,
    applicability: applicability === 'safe' ? 'safe' : 'unsafe',
    ...(caveat && { caveat }),
    ...(note && { note }),
    ...identityOf(subject),
    location: subject.document.locate([...subject.path, ...hit.path], 'key', hit.span).location,
    requires: remedy.since ? [span.product, remedy.since] : undefined,
  };
}

/** Fixes each input, and then reads what it holds. What the sink refuses is read as it was. */
class Repairer implements Visitor {
  readonly applied: Proposal['fixes'][] = [];

  constructor(
    private readonly job: Job,
    private readonly policy: Policy,
    private readonly sink: Sink,
  ) {}

  private propose(subjects: readonly Subject[], inspector: Inspector, gaps: Gap[]): Proposal | undefined {
    const document = subjects[0] && outermost(subjects[0].document);
    if (!document) return undefined;
    let settled: Settled;
    try {
      settled = settle(document, subjects, inspector, this.policy);
    } catch (error) {
      if (!subjects.some((subject) => subject.document.within)) throw error;
      gaps.push(notFixed(`a document in ${document.file}`, messageOf(error), document.locate([], 'key').location));
      return undefined;
    }
    const { draft, edits, applied, refused } = settled;
    for (const { subject, verdict } of refused) {
      const { location } = subject.document.locate(subject.path, 'key');
      gaps.push(notFixed(identityOf(subject).subject, `the result would be refused: ${verdict.message}`, location));
    }
    return applied.length > 0 ? { draft, edits, fixes: applied.map(describe) } : undefined;
  }

  private async save(names: string[], files: () => Promise<Rewrite[]>, fixes: Proposal['fixes'], gaps: Gap[]) {
    try {
      const rewrites = await files();
      await this.sink(rewrites);
      for (const { name, text } of rewrites) this.job.toolbox.ignores.readComments(name, text);
      this.applied.push(fixes);
      return true;
    } catch (error) {
      for (const name of names) gaps.push(notFixed(name, messageOf(error), { file: name }));
      return false;
    }
  }

  async file(source: Source, contents: Contents, inspector: Inspector): Promise<Iterable<Reading>> {
    const { readText } = this.job.context;
    const { name } = source;
    const fixes: Proposal['fixes'] = [];
    const gaps: Gap[] = [];
    let [text, copied] = ['', 0];
    for (const { subjects } of readText(source)) {
      for (const [document, own] of groupBy(subjects, (subject) => outermost(subject.document))) {
        const proposal = this.propose(own, inspector, gaps);
        if (!proposal) continue;
        try {
          text += source.text.slice(copied, document.start) + document.rewrite(proposal.draft);
          copied = document.end;
          for (const fix of proposal.fixes) fixes.push(fix);
        } catch (error) {
          gaps.push(notFixed(`a document in ${name}`, messageOf(error), document.locate([], 'key').location));
        }
      }
    }
    text += source.text.slice(copied);
    const isSaved = await this.save([name], async () => [{ name, contents, text }], fixes, gaps);
    return (function* readResult() {
      yield { subjects: [], gaps };
      yield* readText(isSaved ? { ...source, text } : source);
    })();
  }

  async *unit(unit: Unit, inspector: Inspector): AsyncIterable<Reading> {
    const gaps: Gap[] = [];
    const reopen = async ({ name, before, after }: Parameters<Mender['save']>[0][number]): Promise<Rewrite> => {
      const contents = await this.job.context.host.read(name);
      if (contents.text !== before) throw new Error(`${name} changed while it was being fixed`);
      return { name, contents, text: after };
    };
    await unit.mend?.({
      isDryRun: this.policy.isDryRun,
      propose: (subjects) => this.propose(subjects, inspector, gaps),
      save: (files, fixes) =>
        this.save(
          files.map(({ name }) => name),
          () => Promise.all(files.map(reopen)),
          fixes,
          gaps,
        ),
    });
    yield { subjects: [], gaps };
    yield* unit.read();
  }
}

export async function repair(job: Job, policy: Policy, sink: Sink): Promise<FixReport> {
  const repairer = new Repairer(job, policy, sink);
  const report = reportOf(job, await scan(job, repairer));
  const fixes = repairer.applied.flat().sort((a, b) => compareLocations(a.location, b.location));
  const needs = fixes
    .flatMap(({ requires }) => (requires ? [requires] : []))
    .sort(([, a], [, b]) => compareReleases(a, b));
  return {
    ...report,
    fixes: fixes.map(({ requires: _, ...fix }) => fix),
    ...(needs.length > 0 && { requires: Object.fromEntries(needs) }),
  };
}
