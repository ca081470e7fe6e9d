import { remembered } from '../../model/collections.ts';
import type { GoDeclaration, GoLibrary, GoModule, GoNode } from '../../model/go.ts';
import { enclosing, field, textOf } from '../../model/go-tree.ts';
import { QUALIFIED_NAMES, splitName } from '../../model/go-types.ts';
import { isBefore, releaseIn } from '../../model/release.ts';
import type { SourceFile } from '../../syntax/go/file.ts';
import { Inference, type Referent } from './inference.ts';
import { localNamed, localsAt } from './scopes.ts';
import { SymbolIndex } from './symbol-index.ts';

export class Module implements GoModule {
  private readonly index: SymbolIndex;
  private readonly inference: Inference;
  private readonly referents = new Map<GoNode, Referent>();
  private readonly declarations = new Map<string, GoDeclaration | undefined>();
  private readonly searches = new Map<string, GoNode[]>();

  constructor(
    readonly files: readonly SourceFile[],
    readonly libraries: readonly GoLibrary[] = [],
    readonly requires: ReadonlyMap<string, string> = new Map(),
    readonly isWhole = true,
  ) {
    this.index = new SymbolIndex(files);
    this.inference = new Inference(this);
  }

  withFiles(files: readonly SourceFile[]): Module {
    return new Module(files, this.libraries, this.requires, this.isWhole);
  }

  nameOf(node: GoNode): string | undefined {
    return this.resolve(node).name;
  }

  definitionOf(node: GoNode): GoNode | undefined {
    return this.resolve(node).definition;
  }

  typeOf(node: GoNode | undefined): string | undefined {
    return this.inference.typeOf(node);
  }

  lookUp(name: string): GoNode | undefined {
    return this.index.lookUp(name);
  }

  visibleAt(node: GoNode): GoNode[] {
    const locals = [...localsAt(node)];
    return locals.filter(
      (local) => locals.find((other) => textOf(other) === textOf(local)) === local && textOf(local) !== '_',
    );
  }

  find(pattern: RegExp): GoNode[] {
    const found =
      this.searches.get(pattern.source) ?? this.files.flatMap((file) => (file.isGenerated ? [] : file.find(pattern)));
    this.searches.set(pattern.source, found);
    return found;
  }

  declarationOf(name: string): GoDeclaration | undefined {
    if (this.declarations.has(name)) return this.declarations.get(name);
    const library = this.libraries.find(({ module }) => name.startsWith(module));
    const own = releaseIn(this.requires.get(library?.module ?? '')) ?? '0.0';
    const known = library?.known ?? [];
    const nearest = [
      ...known.filter((one) => !isBefore(own, one)).reverse(),
      ...known.filter((one) => isBefore(own, one)),
    ];
    const release = nearest.find((one) => library?.at(name, one));
    this.declarations.set(name, release ? library?.at(name, release) : undefined);
    return this.declarations.get(name);
  }

  readonly canonical = remembered((type): string => this.followAliases(type));

  private followAliases(type: string): string {
    return type.replace(QUALIFIED_NAMES, (name) => {
      const [path, symbol, member] = splitName(name);
      const declaration = this.declarationOf(`${path}.${symbol}`);
      const isAlias = declaration?.kind === 'alias' && !declaration.type.includes('[');
      const moved = this.libraries.map(({ notes }) => notes.renamed[path]).find(Boolean) ?? path;
      return (isAlias ? this.canonical(declaration.type) : `${moved}.${symbol}`) + (member ? `.${member}` : '');
    });
  }

  private resolve(node: GoNode): Referent {
    let referent = this.referents.get(node);
    if (!referent) {
      // Code that refers to itself does not compile, but must not hang the reader either.
      this.referents.set(node, {});
      referent = this.findReferent(node);
      this.referents.set(node, referent);
    }
    return referent;
  }

  private qualified(name: string): Referent {
    return { name, definition: this.lookUp(name) };
  }

  private findReferent(node: GoNode): Referent {
    if (node.type === 'selector_expression' || node.type === 'qualified_type') {
      const [left, right] = node.children;
      const imported = node.file.imports.find(({ name }) => name === textOf(left));
      if (left && imported && !localNamed(left)) return this.qualified(`${imported.path}.${textOf(right)}`);
      return this.inference.member(this.typeOf(left), textOf(right)) ?? {};
    }
    if (node.type !== 'identifier' && node.type !== 'type_identifier') return {};
    if (node.parent?.field === 'key' && node.parent.type === 'literal_element') {
      const owner = this.typeOf(enclosing(node, 'literal_value'));
      if (!/^(?:map)?\[/.test(owner ?? '')) return this.inference.member(owner, textOf(node)) ?? {};
    }
    const local = localNamed(node);
    return local ? { definition: local } : this.topLevel(node);
  }

  private topLevel(node: GoNode): Referent {
    const { packagePath, imports } = node.file;
    const word = textOf(node);
    const isDeclaring =
      node.field === 'name' &&
      node.parent?.parent &&
      field(node.parent, 'name') === node &&
      enclosing(node, 'block', 'parameter_list');
    if (isDeclaring) return { definition: node };
    const definition = this.index.inPackage(packagePath, word);
    if (definition) return { name: `${packagePath}.${word}`, definition };
    const dotted = /^[A-Z]/.test(word) ? imports.filter(({ name }) => name === '.') : [];
    const names = dotted.map(({ path }) => `${path}.${word}`);
    // Of the packages whose symbols are unknown, only those of Kubernetes matter.
    const name =
      names.find((one) => this.lookUp(one) ?? this.declarationOf(one)) ??
      names.find((one) => one.startsWith('k8s.io/'));
    return name ? this.qualified(name) : {};
  }
}
