import { append, memoize, unique } from '../../model/collections.ts';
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
  /^(?:Name(?:space)?s?|Get|List|Create|Update|Delete|Patch|Apply|String|Type|Kind|Host|Port|Start|Run|Status|Spec|Client|Scheme|ID|Log|Error|Version|Cluster(?:Name)?|Machines?|Template|Conditions|Items|Ref|Source|Controller|Config|Build|Default|Validate|Reconcile|Replicas|Message|Reason|Labels|Annotations|Metadata|ObjectMeta|TypeMeta|Value|Has|Set|Add|Len|Filter|Ready|Object|Options|Path|Data|URL|Args|NewClient|Equals|APIVersion|SetupWithManager|WatchFilterValue)$/;

export const libraryOf = (module: GoModule, { module: path }: LibraryParams): GoLibrary | undefined =>
  module.libraries.find((library) => library.module === path);

/** The releases before `target` whose shape of a symbol the general rules compare with the target's. */
export function earlierReleases(library: GoLibrary, name: string, target: Release): Release[] {
  const first = library.notes.covered[splitName(name).slice(0, 2).join('.')] ?? '0.0';
  return library.known.filter((release) => isBefore(release, target) && !isBefore(release, first));
}

const membersPattern = (words: string[]): RegExp =>
  new RegExp(`\\.(?:${words.join('|')})\\b|[\\s{,](?:${words.join('|')})(?=[:(])`, 'g');

interface Members {
  /** Finds those that are rare enough to be looked at in any file. */
  rare: RegExp | undefined;
  /** By type, the others. */
  common: Map<string, string[]>;
}

const membersByLibrary = memoize((_: GoModule) => new Map<GoLibrary, Members>());

function unstableMembers(module: GoModule, library: GoLibrary, target: Release): Members {
  const known = membersByLibrary(module).get(library);
  if (known) return known;
  const paths = new Set(module.files.flatMap(({ imports }) => imports.map(({ path }) => path)));
  const [rare, common] = [new Set<string>(), new Map<string, string[]>()];
  for (const name of [...library.unstable(target).values()].flat()) {
    const [path, type, member] = splitName(name);
    // The module's root passes on the types of its packages.
    const isInReach = paths.has(path) || paths.has(library.module) || paths.has(library.notes.renamed[path] ?? '');
    if (member && isInReach && !COMMON.test(member)) rare.add(member);
    else if (member) append(common, module.canonical(`${path}.${type}`), member);
  }
  const members = { rare: rare.size > 0 ? membersPattern([...rare]) : undefined, common };
  membersByLibrary(module).set(library, members);
  return members;
}

/** Tells from the text alone where a file may name symbols that go or change. */
function sift({ file: { imports, text }, module }: GoSource, library: GoLibrary, target: Release): Set<number> {
  const unstable = library.unstable(target);
  const offsets = new Set<number>();
  const named = new Set<string>();
  const isUnstable = (name: string): boolean =>
    unstable.get(name.slice(name.lastIndexOf('.') + 1))?.includes(name) ?? false;
  const note = (match: RegExpMatchArray): void => void offsets.add((match.index ?? 0) + match[0].length - 1);
  const own = imports.filter(({ name, path }) => path.startsWith(library.module) && name !== '_');
  const prefixes = own.map(({ name }) => (name === '.' ? '' : `${name}\\.`));
  for (const match of own.length > 0 ? text.matchAll(new RegExp(`\\b(${prefixes.join('|')})([A-Z]\\w*)`, 'g')) : []) {
    for (const { name: alias, path } of own) {
      if (match[1] !== (alias === '.' ? '' : `${alias}.`)) continue;
      const name = `${path}.${match[2]}`;
      named.add(name);
      if (isUnstable(name) || isUnstable(module.canonical(name))) note(match);
    }
  }
  const { rare, common } = unstableMembers(module, library, target);
  for (const match of rare ? text.matchAll(rare) : []) {
    note(match);
    for (const name of unstable.get(match[0].slice(1)) ?? []) named.add(name);
  }
  // The types that the file names, or gets from what it names.
  const inSight = [...named].flatMap((name) => [
    name,
    ...(module.declarationOf(module.canonical(name))?.type.match(QUALIFIED_NAMES) ?? []),
  ]);
  const words = unique(inSight.flatMap((type) => common.get(module.canonical(type)) ?? []));
  for (const match of words.length > 0 ? text.matchAll(membersPattern(words)) : []) note(match);
  return offsets;
}

function search(source: GoSource, library: GoLibrary, target: Release): LibraryUse[] {
  const { file, module } = source;
  return [...sift(source, library, target)].flatMap((offset): LibraryUse[] => {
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
