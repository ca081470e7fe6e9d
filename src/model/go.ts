import type { Api } from './catalog.ts';
import type { Release } from './release.ts';
import type { Span } from './subject.ts';

export const GO_FILE = 'go file';
/** A go.mod, or the makefile beside it. */
export const GO_PINS = 'go pins';

/** A named node of tree-sitter's Go grammar. Comments are left out. */
export interface GoNode {
  readonly type: string;
  /** What its parent calls it. */
  readonly field: string | undefined;
  readonly start: number;
  readonly end: number;
  readonly parent: GoNode | undefined;
  readonly children: GoNode[];
  readonly file: GoFile;
}

export interface GoImport {
  path: string;
  /** What the file calls the package; may be `.` or `_`. */
  name: string;
  start: number;
  /** Of the quoted path. */
  span: Span;
}

export interface GoFile {
  readonly name: string;
  readonly text: string;
  readonly packagePath: string;
  readonly imports: readonly GoImport[];
  readonly isGenerated: boolean;
  /** The innermost node at an offset. Only the declaration around it is parsed. */
  nodeAt(offset: number): GoNode | undefined;
  /** The identifiers in which matches of a global pattern end, so none in a comment or a string. */
  find(pattern: RegExp): GoNode[];
}

/** Types are written as in `go-types.ts`. That of a struct or an interface lists what it embeds. */
export interface GoDeclaration {
  kind: 'package' | 'struct' | 'interface' | 'type' | 'alias' | 'func' | 'var' | 'const' | 'field' | 'method';
  type: string;
  /** What to use instead, or empty if its authors name nothing. */
  deprecated?: string | undefined;
}

/** A release in which a symbol appears, changes or goes, and how it is declared from then on. */
export type GoStep = [release: Release, declaration?: string, deprecated?: string];

/** What the generator finds in the releases of a Go module. `~` stands for the module's path. */
export interface GoSymbols {
  module: string;
  /** By release, the version that was read, and the versions of Go, modules and tools that it is built with. */
  releases: Record<Release, { version: string; requires: Record<string, string> }>;
  /** By package and then by `Name` or `Type.Member`. The empty name is the package itself. */
  packages: Record<string, Record<string, GoStep[]>>;
}

/** What a comparison of sources cannot tell. Keys are qualified names. */
export interface GoNotes {
  /** Packages and symbols that live on unchanged under another name. */
  renamed: Record<string, string>;
  advice: Record<string, string>;
  /** Types whose changes of shape, up to the given release, are left to a rule of their own. */
  covered: Record<string, Release>;
}

/** The exported symbols of a module in each of its releases. A name is `PATH`, `PATH.Name` or `PATH.Type.Member`. */
export interface GoLibrary extends Omit<GoSymbols, 'packages'> {
  readonly product: string;
  readonly known: readonly Release[];
  readonly notes: GoNotes;
  /** The names that are an interface in some release. */
  readonly interfaces: readonly string[];
  /** Follows embedded types, and the aliases of a member's type. */
  at(name: string, release: Release): GoDeclaration | undefined;
  /** The members that a type declares itself. */
  members(type: string, release: Release): string[];
  /** By their last word, the names that go, change or are deprecated at some time up to a release. */
  unstable(release: Release): ReadonlyMap<string, readonly string[]>;
}

/** A version that a go.mod or a makefile asks for. */
export interface GoPin {
  /** A module's path, or `go`. */
  name: string;
  version: string;
  span: Span;
}

export interface GoPins {
  pins: GoPin[];
  module: GoModule;
}

/** A module's files, with names and types resolved as far as they and the libraries tell. */
export interface GoModule {
  readonly files: readonly GoFile[];
  /** Whether its root was among the paths, so that no file of it is missing. */
  readonly isWhole: boolean;
  readonly requires: ReadonlyMap<string, string>;
  /** Those that it imports. */
  readonly libraries: readonly GoLibrary[];
  /** The qualified name that an identifier, a selector or a key refers to, as written: aliases are not followed. */
  nameOf(node: GoNode): string | undefined;
  /** The identifier that declares it, if that is in this module. */
  definitionOf(node: GoNode): GoNode | undefined;
  /** The type of an expression, or the one that a type expression denotes. */
  typeOf(node: GoNode | undefined): string | undefined;
  /** A type or a name with the libraries' aliases and renames followed, for comparing. */
  canonical(type: string): string;
  /** A library's symbol, in the release that the module requires or else the nearest that has it. */
  declarationOf(name: string): GoDeclaration | undefined;
  /** The identifiers of the local variables that are in scope, innermost first. */
  visibleAt(node: GoNode): GoNode[];
  /** The identifier that declares a qualified name. */
  lookUp(name: string): GoNode | undefined;
  /** As `GoFile.find`, in all files that are not generated. */
  find(pattern: RegExp): GoNode[];
}

export interface GoSource {
  file: GoFile;
  module: GoModule;
}

/** A place that names a Kubernetes API version. */
export interface ApiUse {
  form: 'symbol' | 'chain' | 'literal';
  node: GoNode;
  apiVersion: string;
  /** Absent for a symbol that belongs to no one kind. */
  api: Api | undefined;
  /** A `request` would reach a server. A `mention` names the kind's type, and a `part` anything else of its package. */
  role: 'request' | 'mention' | 'part';
  /** A symbol's package. */
  path?: string;
  /** What spells the group and the version in a chain or a literal: one node for both, or one for each. */
  words?: GoNode[];
}

export interface ApiMove {
  api: Api;
  /** All that the module has of that API version. */
  uses: ApiUse[];
  /** Whether the module seems to choose among versions at run time. */
  isChosen: boolean;
}

/** Stands for a package's name in the text of a fix. The file gets the import, as `alias`, unless it has it. */
export function qualifier(path: string, alias = path.slice(path.lastIndexOf('/') + 1)): string {
  return `\uE001${alias} ${path}\uE002`;
}

export const QUALIFIERS = /\uE001(\S+) (\S+?)\uE002\./g;

export const CONTROLLER_RUNTIME = 'sigs.k8s.io/controller-runtime/pkg';
export const CONTEXT = 'context.Context';
export const WAIT = 'k8s.io/apimachinery/pkg/util/wait';
