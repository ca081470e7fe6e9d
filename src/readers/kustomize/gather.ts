import type { GatherContext, Gathered } from '../../model/unit.ts';
import { stringAt } from '../../model/value.ts';
import { patchesOf } from './patches.ts';
import { Overlays } from './unit.ts';
import { family, type Kustomization, Workspace } from './workspace.ts';

/** Flux's objects of the same kind are often saved under the same file name. */
function isKustomizes({ document }: Kustomization): boolean {
  return (stringAt(document.value, 'apiVersion') ?? 'kustomize.config.k8s.io/').startsWith('kustomize.config.k8s.io/');
}

/** Puts together the roots that share a file. */
function groupRoots(roots: readonly Kustomization[]): string[][] {
  const groups = new Map<string, { roots: string[]; files: string[] }>();
  for (const root of roots) {
    const files = family(root).flatMap((member) => member.files);
    const joined = [...new Set(files.map((name) => groups.get(name)))].filter((group) => group !== undefined);
    const group = {
      roots: [...joined.flatMap((one) => one.roots), root.file],
      files: [...new Set([...joined.flatMap((one) => one.files), ...files])],
    };
    for (const name of group.files) groups.set(name, group);
  }
  return [...new Set(groups.values())].map((group) => group.roots);
}

/** A base is judged through the overlays that use it. */
export async function gatherOverlays(found: string[], names: string[], context: GatherContext): Promise<Gathered> {
  const workspace = new Workspace(context, new Map(names.map((name) => [context.host.absolute(name), name])));
  const all: Kustomization[] = [];
  const broken: string[] = [];
  for (const file of found) {
    const one = await workspace.load(file);
    if (!one) broken.push(file);
    else if (isKustomizes(one)) all.push(one);
  }
  const members = new Set(all.flatMap(family));
  const included = new Set([...members].flatMap(({ children }) => children));
  const roots = all.filter((one) => !included.has(one));
  // Kustomizations that include each other have no root; one is built to show the error.
  const reached = new Set(roots.flatMap(family));
  for (const one of all) {
    if (reached.has(one)) continue;
    roots.push(one);
    for (const member of family(one)) reached.add(member);
  }

  const taken = new Set(broken);
  for (const member of members) {
    const patches = await patchesOf(member, workspace);
    for (const name of [member.file, ...member.resources, ...patches.map(({ source }) => source?.name ?? '')])
      taken.add(name);
  }
  const groups = [...groupRoots(roots), ...broken.map((file) => [file])];
  return { units: groups.map((files) => new Overlays(files, workspace.with(new Map()))), taken };
}
