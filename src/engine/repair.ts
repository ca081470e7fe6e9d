import { groupBy } from '../model/collections.ts';
import { messageOf } from '../model/errors.ts';
import { compareReleases, type Release } from '../model/release.ts';
import type { AppliedFix, FixReport, Gap, Location } from '../model/report.ts';
import { type Document, type Subject, subjectName } from '../model/subject.ts';
import { type Job, type OpenedFile, scan } from './scan.ts';
import { type Applied, type Policy, settle } from './settle.ts';

/** Receives each file's new text, or its old one if nothing changed. Throws if it cannot take it. */
export type Sink = (file: OpenedFile, text: string) => Promise<void>;

interface Rewritten {
  text: string;
  fixes: (AppliedFix & { requires?: [product: string, release: Release] })[];
  gaps: Gap[];
}

function notFixed(what: string, reason: string, location: Location): Gap {
  return {
    what,
    reason: `it was not fixed, as ${reason}`,
    remedy: 'mend that and run the fix again, or edit it yourself',
    blocking: true,
    location,
  };
}

function describe({ problem, remedy }: Applied): Rewritten['fixes'][number] {
  const { change, subject, hit, span } = problem;
  const { title, applicability, caveat, note } = remedy.fix;
  return {
    id: change.id,
    title,
    applicability: applicability === 'safe' ? 'safe' : 'unsafe',
    ...(caveat && { caveat }),
    ...(note && { note }),
    subject: subjectName(subject.object),
    object: subject.object,
    location: subject.document.locate([...subject.path, ...hit.path], 'key').location,
    requires: remedy.since ? [span.product, remedy.since] : undefined,
  };
}

function rewriteFile({ source, read }: OpenedFile, job: Job, policy: Policy): Rewritten {
  const result: Rewritten = { text: '', fixes: [], gaps: [] };
  let copied = 0;
  const rewriteDocument = (document: Document, subjects: Subject[]): void => {
    const { draft, applied, refused } = settle(document, subjects, job.inspector, policy);
    const at = (path: Subject['path']): Location => document.locate(path, 'key').location;
    for (const { subject, verdict } of refused) {
      result.gaps.push(
        notFixed(subjectName(subject.object), `the result would be refused: ${verdict.message}`, at(subject.path)),
      );
    }
    if (applied.length === 0) return;
    try {
      result.text += source.text.slice(copied, document.start) + document.rewrite(draft);
      copied = document.end;
      for (const fix of applied) result.fixes.push(describe(fix));
    } catch (error) {
      result.gaps.push(notFixed(`a document in ${source.name}`, messageOf(error), at([])));
    }
  };
  for (const { subjects } of read(source.text)) {
    for (const [document, own] of groupBy(subjects, (subject) => subject.document)) rewriteDocument(document, own);
  }
  return { ...result, text: result.text + source.text.slice(copied) };
}

/** Fixes each file, and checks what it then holds. A file that the sink refuses is checked as it was. */
export async function repair(job: Job, policy: Policy, sink: Sink): Promise<FixReport> {
  const applied: Rewritten['fixes'][] = [];
  const report = await scan(job, async (file) => {
    const { name, text: original } = file.source;
    const { text, fixes, gaps } = rewriteFile(file, job, policy);
    let result = text;
    try {
      await sink(file, text);
      applied.push(fixes);
    } catch (error) {
      gaps.push(notFixed(name, messageOf(error), { file: name }));
      result = original;
    }
    return (function* readResult() {
      yield { subjects: [], gaps };
      yield* file.read(result);
    })();
  });
  const fixes = applied.flat();
  const needs = fixes
    .flatMap(({ requires }) => (requires ? [requires] : []))
    .sort(([, a], [, b]) => compareReleases(a, b));
  return {
    ...report,
    fixes: fixes.map(({ requires: _, ...fix }) => fix),
    ...(needs.length > 0 && { requires: Object.fromEntries(needs) }),
  };
}
