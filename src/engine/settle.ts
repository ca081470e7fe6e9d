import { groupBy } from '../model/collections.ts';
import { Draft, type Edit, type Splice, under } from '../model/draft.ts';
import type { Document, Subject } from '../model/subject.ts';
import { formatPath } from '../model/value.ts';
import type { Inspector, Problem, Remedy } from './inspector.ts';
import { childOf, lift } from './nesting.ts';
import { Splices } from './splices.ts';

export interface Policy {
  unsafe: boolean;
  isDryRun: boolean;
  /** Ids of the changes to fix; all if empty. */
  only: ReadonlySet<string>;
}

export interface Applied {
  problem: Problem;
  remedy: Remedy;
}

export interface Settled {
  draft: Draft;
  /** In the order made. */
  edits: Edit[];
  applied: Applied[];
  /** Objects that were left as they are, each with an error that its fixes would have brought. */
  refused: Problem[];
}

const objectOf = (subject: Subject): string => formatPath((subject.owner ?? subject).path);
const placeOf = ({ change, subject, hit }: Problem): string =>
  `${change.id} ${formatPath([...subject.path, ...hit.path])} ${hit.what}`;
const errorOf = ({ change, subject }: Problem): string => `${objectOf(subject)} ${change.id}`;
const isSplice = (edit: Edit): edit is Splice => edit.op === 'splice';

/** Applies fixes to a draft, looks again, and so on until none is left. No text is touched. */
class Rounds implements Omit<Settled, 'refused'> {
  readonly draft: Draft;
  readonly edits: Edit[] = [];
  readonly applied: Applied[] = [];
  readonly left: Problem[] = [];
  private readonly tried = new Set<string>();

  constructor(
    private readonly document: Document,
    private readonly inspector: Inspector,
    private readonly policy: Policy,
  ) {
    this.draft = new Draft(document.value, []);
  }

  private *fixable(problems: readonly Problem[]): Iterable<Applied> {
    const { only, unsafe } = this.policy;
    // A conversion comes first, as it moves what the other fixes would edit.
    const isConversion = ({ hit }: Problem): number => Number(hit.path.length === 1 && hit.path[0] === 'apiVersion');
    for (const problem of problems.toSorted((a, b) => isConversion(b) - isConversion(a))) {
      if ((only.size > 0 && !only.has(problem.change.id)) || this.tried.has(placeOf(problem))) continue;
      const remedy = this.inspector.remedy(problem);
      if (remedy && this.inspector.isIgnored(problem)) continue;
      const { applicability, notBefore } = remedy?.summary ?? {};
      if (remedy && !notBefore && (applicability === 'safe' || (applicability === 'unsafe' && unsafe)))
        yield { problem, remedy };
    }
  }

  /** One fix that edits an object's structure, or all that splice its strings without meeting. */
  private choose(problems: readonly Problem[], splices: Splices, others: Edit[]): Applied[] {
    const chosen: Applied[] = [];
    const waiting = new Set<string>();
    for (const next of this.fixable(problems)) {
      const edits = next.remedy.fix.edits.map((edit) => under(next.problem.subject.path, edit));
      if (!edits.every(isSplice) && chosen.length === 0) {
        others.push(...edits);
        chosen.push(next);
        break;
      }
      if (edits.every(isSplice) && splices.add(edits)) chosen.push(next);
      else waiting.add(placeOf(next.problem));
    }
    for (const { problem } of chosen) if (!waiting.has(placeOf(problem))) this.tried.add(placeOf(problem));
    return chosen;
  }

  run(initial: readonly Problem[], lifted: readonly Edit[]): this {
    let splices = new Splices();
    splices.add(lifted.filter(isSplice));
    for (let problems = initial; problems.length > 0 || !splices.isEmpty; splices = new Splices()) {
      const edited = new Set<string>();
      const others: Edit[] = [];
      for (const [object, own] of groupBy(problems, ({ subject }) => objectOf(subject))) {
        const chosen = this.choose(own, splices, others);
        if (chosen.length > 0) edited.add(object);
        else for (const problem of own) this.left.push(problem);
        for (const one of chosen) this.applied.push(one);
      }
      for (const edit of [...splices.lastFirst(), ...others]) {
        this.draft.apply(edit);
        this.edits.push(edit);
      }
      const subjects = edited.size > 0 ? this.document.subjects(this.draft.value) : [];
      problems = subjects
        .filter((subject) => subject.document === this.document && edited.has(objectOf(subject)))
        .flatMap((subject) => this.inspector.inspect(subject).problems);
    }
    return this;
  }
}

/**
 * Works out all the fixes for one document, and for those that lie in its strings. An object whose fixes would leave it
 * malformed gets none. Throws if an inner document's text cannot be edited.
 */
export function settle(
  document: Document,
  subjects: readonly Subject[],
  inspector: Inspector,
  policy: Policy,
): Settled {
  const byDocument = groupBy(subjects, (subject) => childOf(document, subject.document));
  const inner = [...byDocument]
    .filter(([child]) => child !== document)
    .map(([child, own]) => ({ child, ...settle(child, own, inspector, policy) }));
  const lifted = inner.filter(({ applied }) => applied.length > 0).map(({ child, draft }) => lift(child, draft));

  const problems = (byDocument.get(document) ?? []).flatMap((subject) => inspector.inspect(subject).problems);
  const first = new Rounds(document, inspector, policy).run(problems, lifted);
  const known = new Set(problems.map(errorOf));
  // An error with a release of its own was only uncovered, as when a field is gone from the new version too.
  const refused = first.left.filter(
    (problem) => problem.verdict.severity === 'error' && !problem.verdict.since && !known.has(errorOf(problem)),
  );
  const excluded = new Set(refused.map(({ subject }) => objectOf(subject)));
  const allowed = problems.filter(({ subject }) => !excluded.has(objectOf(subject)));
  const { draft, edits, applied } =
    refused.length === 0 ? first : new Rounds(document, inspector, policy).run(allowed, lifted);
  return {
    draft,
    edits,
    applied: [...applied, ...inner.flatMap((one) => one.applied)],
    refused: [...refused, ...inner.flatMap((one) => one.refused)],
  };
}
