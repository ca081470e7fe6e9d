import type { GoFile, GoImport, GoNode } from '../../model/go.ts';
import { firstMeeting, type Stretch } from '../../model/location.ts';
import { type Outline, outline } from './outline.ts';
import type { ParseGo } from './parser.ts';

const IMPORT = /\/\/.*|\/\*[\s\S]*?\*\/|(?:([\p{L}\d_]+|\.)[ \t]*)?(["`][^"`]*["`])/gu;
const GENERATED = /^\/\/ Code generated .* DO NOT EDIT\.$/m;

/** A package's own name is not in sight, but Go has conventions. In Kubernetes, `v2` is a package. */
export function defaultName(path: string): string {
  const unversioned = /^k8s\.io\/(?:api|client-go)\//.test(path) ? path : path.replace(/[/.]v(?:[2-9]|\d\d)$/, '');
  return unversioned.replace(/^.*\/(?:go-)?/, '').replaceAll('-', '');
}

function importsIn(text: string, declaration: Stretch): GoImport[] {
  const base = declaration.start + 'import'.length;
  return [...text.slice(base, declaration.end).matchAll(IMPORT)].flatMap((match): GoImport[] => {
    const [whole, alias, quoted] = match;
    if (!quoted) return [];
    const [path, start] = [quoted.slice(1, -1), base + match.index];
    const end = start + whole.length;
    return [{ path, name: alias ?? defaultName(path), start, span: [end - quoted.length, end] }];
  });
}

/** A Go file whose declarations are parsed when they are first looked into. */
export class SourceFile implements GoFile {
  readonly declarations: readonly Stretch[];
  readonly importDeclarations: readonly Stretch[];
  readonly imports: readonly GoImport[];
  readonly packagePath: string;
  readonly isGenerated: boolean;
  /** May come to light as declarations are parsed. */
  problem: Outline['problem'];
  private readonly braces: readonly Stretch[];
  private readonly trees = new Map<Stretch, GoNode | undefined>();

  constructor(
    readonly name: string,
    readonly text: string,
    private readonly folderPath: string,
    private readonly parse: ParseGo,
  ) {
    ({ declarations: this.declarations, braces: this.braces, problem: this.problem } = outline(text));
    this.importDeclarations = this.declarations.filter(({ start }) => text.startsWith('import', start));
    this.imports = this.importDeclarations.flatMap((declaration) => importsIn(text, declaration));
    const head = text.slice(0, this.declarations[0]?.end ?? 0);
    this.packagePath = head.endsWith('_test') ? `${folderPath}_test` : folderPath;
    this.isGenerated = GENERATED.test(head);
  }

  withText(text: string): SourceFile {
    return text === this.text ? this : new SourceFile(this.name, text, this.folderPath, this.parse);
  }

  /** Unless `isWhole`, its long blocks are parsed only when they are looked into. */
  treeOf(declaration: Stretch, isWhole = false): GoNode | undefined {
    if (!this.trees.has(declaration)) {
      const onError = (problem: Outline['problem']): void => {
        this.problem ??= problem;
      };
      this.trees.set(declaration, this.parse(declaration, { file: this, braces: isWhole ? [] : this.braces, onError }));
    }
    return this.trees.get(declaration);
  }

  nodeAt(offset: number): GoNode | undefined {
    const at = { start: offset, end: offset + 1 };
    const declaration = firstMeeting(this.declarations, at);
    let node = declaration && this.treeOf(declaration);
    for (let inner = node; inner; inner = firstMeeting(inner.children, at)) node = inner;
    return node;
  }

  find(pattern: RegExp): GoNode[] {
    const found: GoNode[] = [];
    for (const { 0: match, index } of this.text.matchAll(pattern)) {
      const node = this.nodeAt(index + match.length - 1);
      if (node?.type.endsWith('identifier')) found.push(node);
    }
    return found;
  }
}
