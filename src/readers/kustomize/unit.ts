import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../model/collections.ts';
import { fileGap } from '../../model/gaps.ts';
import type { Gap, ObjectIdentity } from '../../model/report.ts';
import type { Reading, Subject } from '../../model/subject.ts';
import type { Mender, Proposal, Unit } from '../../model/unit.ts';
import { formatPath, stringAt } from '../../model/value.ts';
import { shellWord } from '../../model/words.ts';
import { provable } from '../generated.ts';
import { BuiltDocument, placeKey } from './built.ts';
import { ChangePlanner, type DocumentChange, textsAfter } from './changes.ts';
import type { Patch } from './patches.ts';
import { type Build, build, openProject, orphans, type Project } from './project.ts';
import { staleTargets } from './targets.ts';
import type { Workspace } from './workspace.ts';

interface Outcome {
  project: Project;
  result: Build;
  documents: BuiltDocument[];
}

interface Candidate {
  key: string;
  changes: DocumentChange[];
  /** What each built object should become. */
  expected: [BuiltDocument, unknown][];
  fixes: Proposal['fixes'];
}

const UNBUILT = 'no build can prove that its patches still apply';

function obstacles({ project, result }: Outcome): Gap[] {
  const { file } = project.root;
  const command = `kustomize build ${shellWord(file.replace(/\/?[^/]+$/, '') || '.')}`;
  const gaps = project.members.flatMap(({ skipped, document }) =>
    skipped.map(
      (path): Gap => ({
        what: formatPath(path),
        reason: 'it is remote or a chart, and nothing is fetched; the rest of the kustomization was checked',
        remedy: `build it yourself: \`${command}${String(path[0]).startsWith('helm') ? ' --enable-helm' : ''} | seaworthy check -\``,
        blocking: true,
        location: document.locate(path, 'key').location,
      }),
    ),
  );
  if ('documents' in result) return gaps;
  const [cause, remedy] =
    'failure' in result
      ? [
          `it does not build (${result.failure})`,
          `\`${command}\` shows the whole error; pipe its output to \`seaworthy check -\``,
        ]
      : ['neither `kustomize` nor `kubectl` is on PATH', 'install one, as with `brew install kustomize`'];
  const reason = `${cause}, so its files were read with no patch applied`;
  return [...gaps, fileGap(file, { reason, remedy, blocking: true })];
}

const byIdentity = (values: readonly unknown[]): Map<string, unknown> =>
  new Map(
    values.map((value) => [
      [stringAt(value, 'kind'), stringAt(value, 'metadata', 'namespace'), stringAt(value, 'metadata', 'name')].join(),
      value,
    ]),
  );

/** Kustomizations that share files, and so must be fixed together. */
export class Overlays implements Unit {
  private readonly unproven = new Set<string>();

  constructor(
    private readonly roots: readonly string[],
    private workspace: Workspace,
  ) {}

  private async *outcomes(workspace: Workspace, roots = this.roots): AsyncIterable<Outcome> {
    for (const file of roots) {
      const root = await workspace.load(file);
      if (!root) continue;
      const project = await openProject(root, workspace);
      const result = await build(project, workspace);
      const texts = 'documents' in result ? result.documents : [];
      yield {
        project,
        result,
        documents: texts.map((text) => new BuiltDocument(text, project, workspace, this.unproven)),
      };
    }
  }

  private async all(workspace: Workspace, roots = this.roots): Promise<Outcome[]> {
    const all: Outcome[] = [];
    for await (const outcome of this.outcomes(workspace, roots)) all.push(outcome);
    return all;
  }

  private async save(changes: DocumentChange[], fixes: Proposal['fixes'], mender: Mender): Promise<void> {
    const texts = textsAfter(changes, this.workspace);
    const files = [...texts].map(([name, after]) => ({ name, after, before: this.workspace.known(name) ?? '' }));
    if (files.length > 0 && (await mender.save(files, fixes))) this.workspace = this.workspace.with(texts);
  }

  /** Whether every project then builds into what the fixes make of its output, and nothing else changes. */
  private async bearsOut(some: readonly Candidate[], before: readonly Outcome[]): Promise<boolean> {
    let texts: Map<string, string>;
    try {
      texts = textsAfter(
        some.flatMap(({ changes }) => changes),
        this.workspace,
      );
    } catch {
      return false;
    }
    const expected = new Map(some.flatMap((candidate) => candidate.expected));
    const touched = before.filter(({ project }) =>
      project.members.some(({ files }) => files.some((name) => texts.has(name))),
    );
    const after = await this.all(
      this.workspace.with(texts),
      touched.map(({ project }) => project.root.file),
    );
    return touched.every(
      ({ result, documents }, index) =>
        'documents' in result &&
        isDeepStrictEqual(
          byIdentity(documents.map((document) => expected.get(document) ?? document.value)),
          byIdentity(after[index]?.documents.map(({ value }) => value) ?? []),
        ),
    );
  }

  private async mendObjects(before: readonly Outcome[], mender: Mender): Promise<void> {
    const planner = new ChangePlanner(
      before.flatMap(({ project }) => project.patches),
      mender,
    );
    const built = before.flatMap(({ documents }) => documents).filter(({ source }) => source);
    const candidates: Candidate[] = [];
    for (const [key, copies] of groupBy(built, ({ source }) => placeKey(source as Subject))) {
      const proposals = copies.map((document) => mender.propose(document.read().subjects));
      if (!proposals.some(Boolean)) continue;
      this.unproven.add(key);
      const changes = planner.changesFor(copies[0]?.source as Subject, copies);
      const fixes = proposals.flatMap((proposal) => proposal?.fixes ?? []);
      if (changes.length === 0) continue;
      candidates.push({
        key,
        changes,
        expected: copies.map((document, index) => [document, proposals[index]?.draft.value]),
        fixes: [...new Map(fixes.map((fix) => [JSON.stringify([fix.id, fix.location]), fix])).values()],
      });
    }
    const proven = await provable(candidates, (some) => this.bearsOut(some, before));
    for (const { key } of proven) this.unproven.delete(key);
    await this.save(
      proven.flatMap(({ changes }) => changes),
      proven.flatMap(({ fixes }) => fixes),
      mender,
    );
  }

  async mend(mender: Mender): Promise<void> {
    const { workspace } = this;
    const before = await this.all(workspace);
    await this.mendObjects(before, mender);
    const now = this.workspace === workspace ? before : await this.all(this.workspace);
    const identities = now.flatMap(({ documents }) =>
      documents.flatMap((one) => one.read().subjects.map(({ object }) => object)),
    );
    const stale = staleTargets(
      now.map(({ project }) => project),
      identities,
    );
    for (const [document, subjects] of groupBy(stale, (subject) => subject.document)) {
      const proposal = this.workspace.isListed(document.file) ? mender.propose(subjects) : undefined;
      if (proposal) await this.save([{ document, edits: proposal.edits }], proposal.fixes, mender);
    }
  }

  /** What no build took in is read as it is written. */
  private *unbuilt(files: readonly string[], patches: readonly Patch[]): Iterable<Reading> {
    const { context } = this.workspace;
    for (const name of files)
      yield* context.readText({ name, text: this.workspace.known(name) ?? '', named: false, locked: UNBUILT });
    for (const { source, inline } of patches) {
      if (source && !inline) yield* context.readText({ ...source, role: 'patch', locked: UNBUILT });
    }
  }

  async *read(): AsyncIterable<Reading> {
    const projects: Project[] = [];
    const identities: ObjectIdentity[] = [];
    const readAlone = new Set<string>();
    const isNew = (name = ''): boolean => !readAlone.has(name) && Boolean(readAlone.add(name));
    for await (const outcome of this.outcomes(this.workspace)) {
      const { project, result, documents } = outcome;
      projects.push(project);
      yield { subjects: [], gaps: obstacles(outcome) };
      const isBuilt = 'documents' in result;
      const files = isBuilt ? [] : project.members.flatMap(({ resources }) => resources);
      const patches = (isBuilt ? orphans(project) : project.patches).filter(({ inline }) => !inline);
      yield* this.unbuilt(
        files.filter(isNew),
        patches.filter(({ source }) => isNew(source?.name)),
      );
      for (const document of documents.filter(({ file }) => !this.workspace.context.isExcluded(file))) {
        const reading = document.read();
        identities.push(...reading.subjects.map(({ object }) => object));
        yield reading;
      }
    }
    yield { subjects: staleTargets(projects, identities), gaps: this.workspace.gaps };
  }
}
