import { append, memoize } from '../../model/collections.ts';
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

const WORDS = /(\b[a-z]\w*\.|\.|[{,] ?(?=\w+:)|\n[\t ]*(?=\w+[:(]))([A-Z]\w*)/g;
/** For a file with a dot import. */
const ALL_WORDS = /(\w+\.)?\b([A-Z]\w*)/g;

const importedPaths = memoize(
  (module: GoModule) => new Set(module.files.flatMap(({ imports }) => imports.map(({ path }) => path))),
);

/** Tells from the text alone which words of a file may be symbols that go or change. */
class Sieve {
  private readonly unstable: ReadonlyMap<string, readonly string[]>;
  /** The types that the file names, or gets from what it names. */
  private readonly inSight = new Set<string>();
  private readonly verdicts = new Map<string, boolean>();

  constructor(
    private readonly source: GoSource,
    private readonly library: GoLibrary,
    target: Release,
  ) {
    this.unstable = library.unstable(target);
  }

  private notice(name: string): void {
    const { module } = this.source;
    const mentioned = module.declarationOf(module.canonical(name))?.type.match(QUALIFIED_NAMES) ?? [];
    for (const one of [name, ...mentioned]) this.inSight.add(module.canonical(one));
  }

  private isUnstableSymbol(name: string): boolean {
    let verdict = this.verdicts.get(name);
    if (verdict === undefined) {
      this.notice(name);
      verdict = [name, this.source.module.canonical(name)].some((one) =>
        this.unstable.get(splitName(one)[1] ?? '')?.includes(one),
      );
      this.verdicts.set(name, verdict);
    }
    return verdict;
  }

  private mayBeMember(word: string): boolean {
    const { module } = this.source;
    const paths = importedPaths(module);
    return (this.unstable.get(word) ?? []).some((name) => {
      const [path, type, member] = splitName(name);
      if (!member) return false;
      // The module's root passes on the types of its packages.
      const isInReach =
        paths.has(path) || paths.has(this.library.module) || paths.has(this.library.notes.renamed[path] ?? '');
      return (isInReach && !COMMON.test(word)) || this.inSight.has(module.canonical(`${path}.${type}`));
    });
  }

  offsets(): number[] {
    const { imports, text } = this.source.file;
    const paths = new Map(imports.map(({ name, path }) => [`${name}.`, path]));
    const isOwn = (path: string): boolean => path.startsWith(this.library.module);
    const dotted = imports.filter(({ name, path }) => name === '.' && isOwn(path));
    const symbols: number[] = [];
    const members = new Map<string, number[]>();
    for (const match of text.matchAll(dotted.length > 0 ? ALL_WORDS : WORDS)) {
      const [before, word, offset] = [match[1], match[2] ?? '', match.index + match[0].length - 1];
      const path = paths.get(before ?? '');
      if (path) {
        if (isOwn(path) && this.isUnstableSymbol(`${path}.${word}`)) symbols.push(offset);
      } else if (!before && dotted.some((one) => this.isUnstableSymbol(`${one.path}.${word}`))) symbols.push(offset);
      else if (this.unstable.has(word)) append(members, word, offset);
    }
    for (const word of members.keys())
      if (!COMMON.test(word) && this.mayBeMember(word))
        for (const name of this.unstable.get(word) ?? []) this.notice(name);
    return [...symbols, ...[...members].flatMap(([word, offsets]) => (this.mayBeMember(word) ? offsets : []))];
  }
}

function search(source: GoSource, library: GoLibrary, target: Release): LibraryUse[] {
  const { file, module } = source;
  return new Sieve(source, library, target).offsets().flatMap((offset): LibraryUse[] => {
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
