import { memoize } from '../../model/collections.ts';
import type { GoLibrary, GoModule, GoNode, GoSource } from '../../model/go.ts';
import { referenceOf } from '../../model/go-tree.ts';
import { QUALIFIED_NAMES, splitName } from '../../model/go-types.ts';
import { isBefore, type Release } from '../../model/release.ts';

export interface LibraryParams {
  module: string;
}

export interface LibraryUse {
  node: GoNode;
  /** As written, and with aliases followed. */
  written: string;
  name: string;
}

/** Members that so many types have that they are looked at only in a file which names their type. */
const COMMON =
  /^(?:Name(?:space)?s?|Get|List|Create|Update|Delete|Patch|Apply|String|Type|Kind|Host|Port|Start|Run|Status|Spec|Client|Scheme|ID|Log|Error|Version|Cluster(?:Name)?|Machines?|Template|Conditions|Items|Ref|Source|Controller|Config|Build|Default|Validate|Reconcile|Replicas|Message|Reason|Labels|Annotations|Metadata|ObjectMeta|TypeMeta|Value|Has|Set|Add|Len|Filter|Ready|Object|Options|Path|Data|Equals|APIVersion|SetupWithManager|WatchFilterValue)$/;

export const libraryOf = (module: GoModule, { module: path }: LibraryParams): GoLibrary | undefined =>
  module.libraries.find((library) => library.module === path);

/** The releases before `target` whose shape of a symbol the general rules compare with the target's. */
export function earlierReleases(library: GoLibrary, name: string, target: Release): Release[] {
  const first = library.notes.covered[splitName(name).slice(0, 2).join('.')] ?? '0.0';
  return library.known.filter((release) => isBefore(release, target) && !isBefore(release, first));
}

function search({ file, module }: GoSource, library: GoLibrary, target: Release): LibraryUse[] {
  const unstable = library.unstable(target);
  const own = file.imports.filter(({ path }) => path.startsWith(library.module));
  const paths = new Map(own.map(({ name, path }) => [name, path]));
  const dotted = own.filter(({ name }) => name === '.');
  const imported = new Set(file.imports.map(({ name }) => name));
  const inSight = new Set<string>();
  const note = (name: string): void => {
    const mentioned = module.declarationOf(module.canonical(name))?.type.match(QUALIFIED_NAMES) ?? [];
    for (const one of [name, ...mentioned]) inSight.add(module.canonical(one));
  };
  const isUnstable = new Map<string, boolean>();
  const isWatched = (name: string): boolean => {
    if (!isUnstable.has(name)) {
      note(name);
      isUnstable.set(
        name,
        [name, module.canonical(name)].some((one) => unstable.get(splitName(one)[1] ?? '')?.includes(one)),
      );
    }
    return isUnstable.get(name) ?? false;
  };
  const [offsets, members]: [number[], [number, readonly string[], string][]] = [[], []];
  const words = dotted.length > 0 ? /(\w+\.)?\b([A-Z]\w*)/g : /(\b[a-z]\w*\.|\.\s*|[{,\t]\s?(?=\w+:))([A-Z]\w*)/g;
  for (const { 0: match, 1: before, 2: word = '', index } of file.text.matchAll(words)) {
    const [offset, qualifier] = [index + match.length - 1, before?.slice(0, -1) ?? ''];
    const packages = before ? [paths.get(qualifier)] : dotted.map(({ path }) => path);
    const names = unstable.get(word);
    if (packages.some((path) => path && isWatched(`${path}.${word}`))) offsets.push(offset);
    else if (names && !imported.has(qualifier)) members.push([offset, names, word]);
  }
  for (const name of new Set(members.flatMap(([, names, word]) => (COMMON.test(word) ? [] : names))))
    if (splitName(name)[2] && own.length > 0)
      for (const type of module.declarationOf(name)?.type.match(QUALIFIED_NAMES) ?? [])
        inSight.add(module.canonical(type));
  for (const [offset, names, word] of members) {
    const owners = names.filter((name) => splitName(name)[2]).map((name) => name.slice(0, -word.length - 1));
    if (owners.some((owner) => !COMMON.test(word) || inSight.has(module.canonical(owner)))) offsets.push(offset);
  }
  return offsets.flatMap((offset): LibraryUse[] => {
    const word = file.nodeAt(offset);
    const node = word?.type.endsWith('identifier') ? referenceOf(word) : undefined;
    const written = node && module.nameOf(node);
    if (!node || !written?.startsWith(library.module) || module.definitionOf(node)) return [];
    const name = module.canonical(written);
    // Before a package moved, its symbols had only their old names.
    return [{ node, written, name: library.notes.renamed[splitName(written)[0]] ? written : name }];
  });
}

const found = memoize((_: GoSource) => new Map<string, LibraryUse[]>());

/** The references in a file to symbols that go or change by the target. Words are sifted before anything is parsed. */
export function libraryUses(source: GoSource, library: GoLibrary, target: Release): LibraryUse[] {
  const uses = found(source).get(library.module) ?? search(source, library, target);
  found(source).set(library.module, uses);
  return uses;
}
