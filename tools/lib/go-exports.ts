import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import type { GoDeclaration, GoNode } from '../../src/model/go.ts';
import { declaredIn, field, lastWord, ownerOf, textOf } from '../../src/model/go-tree.ts';
import { namedType, splitName, splitTypes } from '../../src/model/go-types.ts';
import { Module } from '../../src/readers/go/module.ts';
import { declaredBy } from '../../src/readers/go/scopes.ts';
import { SourceFile } from '../../src/syntax/go/file.ts';
import type { ParseGo } from '../../src/syntax/go/parser.ts';
import { parseGoMod, toolPins } from '../../src/syntax/go/pins.ts';

export type Exports = Map<string, GoDeclaration>;

const NOT_LIBRARY =
  /(?:^|\/)(?:vendor|testdata|hack|docs|examples|tools|test\/(?:infrastructure|extension))\/|_test\.go$/;
const PINNED = [
  'go',
  'k8s.io/api',
  'k8s.io/apimachinery',
  'k8s.io/client-go',
  'sigs.k8s.io/controller-runtime',
  'sigs.k8s.io/controller-tools',
  'sigs.k8s.io/kind',
];

/** Only the name of what replaces it is kept from the comment before a declaration. */
function deprecation(text: string, start: number): string | undefined {
  const lines = text.slice(0, start).split('\n').slice(0, -1);
  const comment = lines.slice(lines.findLastIndex((line) => !line.trim().startsWith('//')) + 1).join('\n');
  const notice = /^\s*\/\/ ?Deprecated: ([\s\S]*)/m.exec(comment)?.[1]?.replace(/\s*\/\/\s*/g, ' ');
  return notice && (/\b[Uu]se (?:the )?[`[]?((?:\w+\.)*[A-Z]\w*(?:\.\w+)*)/.exec(notice)?.[1] ?? '');
}

class Exporter {
  readonly found: Exports = new Map();
  private readonly typeParameters = new Map<string, string[]>();

  constructor(private readonly module: Module) {}

  private add(name: string, kind: GoDeclaration['kind'], type: string | undefined, node: GoNode): void {
    if (
      !splitName(name)
        .slice(1)
        .every((word) => /^[A-Z]/.test(word ?? ''))
    )
      return;
    const deprecated = deprecation(node.file.text, node.start);
    this.found.set(name, { kind, type: type?.replace(/unnamed#\d+/g, 'any') ?? '', deprecated });
  }

  private addType(name: string, spec: GoNode): void {
    const body = field(spec, 'type');
    const parameters = field(spec, 'type_parameters');
    if (parameters) this.typeParameters.set(name, declaredBy(parameters).map(textOf));
    const kind = body?.type === 'struct_type' ? 'struct' : body?.type === 'interface_type' ? 'interface' : undefined;
    if (!kind) {
      this.add(name, spec.type === 'type_alias' ? 'alias' : 'type', this.module.typeOf(body), spec);
      return;
    }
    const { named, embedded } = declaredIn(body);
    this.add(name, kind, embedded.map((type) => this.module.typeOf(type)).join(), spec);
    for (const word of [...named, ...(kind === 'struct' ? embedded : [])]) {
      const own = lastWord(field(word, 'type') ?? word);
      this.add(`${name}.${own}`, kind === 'struct' ? 'field' : 'method', this.module.typeOf(word), word);
    }
  }

  addDeclaration(tree: GoNode): void {
    const { module } = this;
    const inPackage = (word: GoNode | undefined): string => `${tree.file.packagePath}.${textOf(word)}`;
    if (tree.type === 'function_declaration')
      this.add(inPackage(field(tree, 'name')), 'func', module.typeOf(tree), tree);
    if (tree.type === 'method_declaration') {
      const owner = ownerOf(tree, module);
      this.add(`${owner}.${textOf(field(tree, 'name'))}`, 'method', module.typeOf(tree), tree);
    }
    for (const word of declaredBy(tree)) {
      const spec = word.parent as GoNode;
      const value = field(spec, 'value')?.children[0];
      // `var NewManager = manager.New`
      const original =
        spec.type === 'var_spec' &&
        value?.type === 'selector_expression' &&
        module.definitionOf(value)?.parent?.type === 'function_declaration';
      if (spec.type.startsWith('type')) this.addType(inPackage(word), spec);
      else if (original) this.add(inPackage(word), 'alias', module.nameOf(value), spec);
      else
        this.add(inPackage(word), spec.type === 'var_spec' ? 'var' : 'const', module.typeOf(field(spec, 'type')), spec);
    }
  }

  /** Gives an alias of a generic or internal type that type's members, so that a type made generic stays the same. */
  flatten(): void {
    const aliases = [...this.found].filter(
      ([, { kind, type }]) =>
        (kind === 'alias' || (kind === 'type' && this.found.get(namedType(type))?.kind === 'interface')) &&
        /\[|\/internal\b/.test(type),
    );
    const folds: [string, string][] = [];
    for (const [name, alias] of aliases) {
      const source = namedType(alias.type);
      if (!this.found.has(source)) continue;
      const given = splitTypes(alias.type.slice(source.length + 1, -1));
      const fill = (type: string): string =>
        type.replace(
          /\?(\w+)/g,
          (parameter, word) => given[this.typeParameters.get(source)?.indexOf(word) ?? -1] ?? parameter,
        );
      for (const [other, declaration] of [...this.found]) {
        if (other !== source && !other.startsWith(`${source}.`)) continue;
        const deprecated = other === source ? alias.deprecated : declaration.deprecated;
        this.found.set(name + other.slice(source.length), { ...declaration, type: fill(declaration.type), deprecated });
      }
      if (given.length > 0) folds.push([alias.type, name]);
    }
    for (const declaration of this.found.values())
      for (const [instance, name] of folds) declaration.type = declaration.type.replaceAll(instance, name);
  }
}

/** What the source folder of a module exports, and the versions that it is built with. */
export function readExports(
  folder: string,
  parse: ParseGo,
): { module: string; exports: Exports; requires: Record<string, string> } {
  const read = (name: string): string =>
    existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '';
  const { path, pins } = parseGoMod(read('go.mod'));
  if (!path) throw new Error(`${folder} holds no Go module`);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.go') && !NOT_LIBRARY.test(name))
    .sort()
    .map((name) => new SourceFile(name, read(name), posix.join(path, dirname(name)), parse))
    .filter(({ text, isGenerated }) => !isGenerated && !/^package main$/m.test(text));
  const exporter = new Exporter(new Module(files));
  for (const file of files) {
    const deprecated =
      exporter.found.get(file.packagePath)?.deprecated ?? deprecation(file.text, file.declarations[0]?.start ?? 0);
    exporter.found.set(file.packagePath, { kind: 'package', type: '', deprecated });
    for (const tree of file.declarations.flatMap((one) => file.treeOf(one) ?? [])) exporter.addDeclaration(tree);
    if (file.problem) throw new Error(`${join(folder, file.name)}: ${file.problem.message}`);
  }
  exporter.flatten();
  const all = [...parseGoMod(read('test/go.mod')).pins, ...toolPins(read('Makefile')), ...pins];
  return {
    module: path,
    exports: new Map([...exporter.found].filter(([name]) => !/\/internal\b/.test(name))),
    requires: Object.fromEntries(
      PINNED.flatMap((wanted) => all.filter(({ name }) => name === wanted).map(({ version }) => [wanted, version])),
    ),
  };
}
