import { groupBy } from '../model/collections.ts';
import { Draft, under } from '../model/draft.ts';
import type { Document, Subject } from '../model/subject.ts';
import { formatPath } from '../model/value.ts';
import type { Inspector, Problem, Remedy } from './inspector.ts';

export interface Policy {
  unsafe: boolean;
  /** Ids of the changes to fix; all if empty. */
  only: ReadonlySet<string>;
}

export interface Applied {
  problem: Problem;
  remedy: Remedy;
}

export interface Settled {
  draft: Draft;
  applied: Applied[];
  /** Objects that were left as they are, each with an error that its fixes would have brought. */
  refused: Problem[];
}

const objectOf = (subject: Subject): string => formatPath((subject.owner ?? subject).path);
const placeOf = ({ change, subject, hit }: Problem): string =>
  `${change.id} ${formatPath([...subject.path, ...hit.path])} ${hit.what}`;
const errorOf = ({ change, subject }: Problem): string => `${objectOf(subject)} ${change.id}`;

function choose(
  problems: readonly Problem[],
  inspector: Inspector,
  policy: Policy,
  tried: Set<string>,
): Applied | undefined {
  // A conversion comes first, as it moves what the other fixes would edit.
  const isConversion = ({ hit }: Problem): number => Number(hit.path.length === 1 && hit.path[0] === 'apiVersion');
  for (const problem of problems.toSorted((a, b) => isConversion(b) - isConversion(a))) {
    if ((policy.only.size > 0 && !policy.only.has(problem.change.id)) || tried.has(placeOf(problem))) continue;
    const remedy = inspector.remedy(problem);
    const { applicability, notBefore } = remedy?.summary ?? {};
    if (!remedy || notBefore || !(applicability === 'safe' || (applicability === 'unsafe' && policy.unsafe))) continue;
    tried.add(placeOf(problem));
    return { problem, remedy };
  }
  return undefined;
}

/** Applies one fix to each object, looks again, and so on until none is left. No text is touched. */
function run(
  document: Document,
  initial: readonly Problem[],
  inspector: Inspector,
  policy: Policy,
): Settled & { left: Problem[] } {
  const draft = new Draft(document.value, []);
  const applied: Applied[] = [];
  const tried = new Set<string>();
  const left: Problem[] = [];
  for (let problems = initial; problems.length > 0; ) {
    const edited = new Set<string>();
    for (const [object, own] of groupBy(problems, ({ subject }) => objectOf(subject))) {
      const next = choose(own, inspector, policy, tried);
      if (!next) {
        left.push(...own);
        continue;
      }
      for (const edit of next.remedy.fix.edits) draft.apply(under(next.problem.subject.path, edit));
      applied.push(next);
      edited.add(object);
    }
    const subjects =
      edited.size > 0 ? document.subjects(draft.value).filter((subject) => edited.has(objectOf(subject))) : [];
    problems = subjects.flatMap((subject) => inspector.inspect(subject).problems);
  }
  return { draft, applied, refused: [], left };
}

/** Works out all the fixes for one document. An object whose fixes would leave it malformed gets none. */
export function settle(
  document: Document,
  subjects: readonly Subject[],
  inspector: Inspector,
  policy: Policy,
): Settled {
  const problems = subjects.flatMap((subject) => inspector.inspect(subject).problems);
  const result = run(document, problems, inspector, policy);
  const known = new Set(problems.map(errorOf));
  // An error with a release of its own was only uncovered, as when a field is gone from the new version too.
  const refused = result.left.filter(
    (problem) => problem.verdict.severity === 'error' && !problem.verdict.since && !known.has(errorOf(problem)),
  );
  if (refused.length === 0) return result;
  const excluded = new Set(refused.map(({ subject }) => objectOf(subject)));
  return {
    ...run(
      document,
      problems.filter(({ subject }) => !excluded.has(objectOf(subject))),
      inspector,
      policy,
    ),
    refused,
  };
}
