import { draftOf, remove } from '../../model/draft.ts';
import type { ScratchEntry } from '../../model/host.ts';
import type { Reading, Subject } from '../../model/subject.ts';
import { type Path, stringAt } from '../../model/value.ts';
import { documentTexts } from '../../syntax/split.ts';
import { appliedTo, type Patch, patchesOf } from './patches.ts';
import { family, type Kustomization, type Workspace } from './workspace.ts';

export const ORIGIN = 'config.kubernetes.io/origin';

/** One kustomization that no other includes, with all that it is made of. */
export interface Project {
  root: Kustomization;
  members: Kustomization[];
  /** What its resource files hold. */
  readings: Reading[];
  objects: Subject[];
  patches: Patch[];
}

export type Build = { documents: string[] } | { failure: string } | { isToolMissing: true };

export async function openProject(root: Kustomization, workspace: Workspace): Promise<Project> {
  const members = family(root);
  const readings: Reading[] = [];
  const patches: Patch[] = [];
  for (const member of members) patches.push(...(await patchesOf(member, workspace)));
  for (const name of new Set(members.flatMap(({ resources }) => resources))) {
    for (const reading of workspace.context.readText(await workspace.source(name))) readings.push(reading);
  }
  const objects = readings.flatMap(({ subjects }) => subjects.filter(({ keys }) => keys[0] === 'object'));
  return { root, members, readings, objects, patches };
}

/** The patches for objects that are left out of the build, at which kustomize would stop. */
export function orphans({ members, patches, objects }: Project): Patch[] {
  if (members.every(({ skipped }) => skipped.length === 0)) return [];
  return patches.filter((patch) => !objects.some(({ object }) => appliedTo(patch, object)));
}

/** Where a file goes in the scratch folder. Its whole path is kept, so that `../base` leads where it did. */
export function mirrored(name: string, { context }: Workspace): string {
  return `tree/${context.host.absolute(name).replaceAll('\\', '/').replace(/^\/|:/g, '')}`;
}

function without({ document }: Kustomization, entries: readonly Path[]): string {
  const distinct = [...new Map(entries.map((path) => [path.slice(0, 2).join(), path.slice(0, 2)])).values()];
  const edits = distinct.sort((a, b) => Number(b[1] ?? 0) - Number(a[1] ?? 0)).map((path) => remove(...path));
  return JSON.stringify(draftOf(document.value, edits).value);
}

/** Kustomize quotes whole objects and literal secrets in its errors; the cause comes last. */
function causeIn(stderr: string): string {
  const line = /^error: (.*)/im.exec(stderr)?.[1] ?? 'it failed';
  const bare = line
    .replace(/[{[].*[}\]]|[{[].*$/g, '…')
    .replace(/(?:literal|source|line)\b[^:]*\S=.*|"[^"]{60,}"?/g, '…');
  return bare
    .replaceAll(/\S*\btree\//g, '/')
    .split(': ')
    .slice(-2)
    .join(': ')
    .slice(-300);
}

/** Builds a copy of the project, with all that needs the network or a plugin left out. */
export async function build(project: Project, workspace: Workspace): Promise<Build> {
  if (project.members.some(({ needsNetwork }) => needsNetwork)) return { failure: 'a transformer would fetch a file' };
  const dropped = orphans(project);
  const scratch = project.members.flatMap((member): ScratchEntry[] => {
    const entries = [...member.skipped, ...dropped.filter(({ holder }) => holder === member).map(({ entry }) => entry)];
    return member.files.map((name) => {
      const content = name === member.file && entries.length > 0 ? without(member, entries) : workspace.known(name);
      return { path: mirrored(name, workspace), ...(content === undefined ? { copyOf: name } : { content }) };
    });
  });
  const folder = mirrored(project.root.file, workspace).replace(/\/[^/]+$/, '');
  const isComponent = stringAt(project.root.document.value, 'kind') === 'Component';
  const wrapper = { [isComponent ? 'components' : 'resources']: [folder], buildMetadata: ['originAnnotations'] };
  scratch.push({ path: 'kustomization.yaml', content: JSON.stringify(wrapper) });

  // Flux and Argo CD often build so, and the scratch folder holds only files that the kustomizations name.
  const flags = ['--load-restrictor=LoadRestrictionsNone', '.'];
  const { host } = workspace.context;
  const output =
    (await host.run('kustomize', ['build', ...flags], scratch)) ??
    (await host.run('kubectl', ['kustomize', ...flags], scratch));
  if (!output) return { isToolMissing: true };
  if (!output.ok) return { failure: causeIn(output.stderr) };
  return { documents: documentTexts(output.stdout) };
}
