import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import type { GoFile, GoNode } from '../../model/go.ts';
import { MAX_DEPTH } from '../../model/limits.ts';
import type { Stretch } from '../../model/location.ts';
import { Folded } from './folds.ts';

interface Problem {
  message: string;
  offset: number;
}

const wrongAt = (offset: number): Problem => ({ message: 'the syntax is wrong', offset });

export interface Request {
  file: GoFile;
  /** The braces whose insides may wait until they are looked into. */
  braces: readonly Stretch[];
  onError(problem: Problem): void;
}

/** Parses one declaration. Nothing if it is not Go. */
export type ParseGo = (declaration: Stretch, request: Request) => GoNode | undefined;

/** What makes a declaration of each kind of node that can be folded. */
const PREFIXES: Record<string, string> = { block: 'func _() ', literal_value: 'var _ = T' };
/** The grammar wants a type after `new`, where Go 1.26 takes any expression. */
const NEW = /\bnew\((?![[*]|(?:map|chan|func|struct|interface)\b)/g;

class Node implements GoNode {
  private known: Node[] = [];
  /** Gives the children of a node that was folded. */
  expand: (() => Node[]) | undefined;

  constructor(
    readonly type: string,
    readonly field: string | undefined,
    readonly start: number,
    readonly end: number,
    public parent: Node | undefined,
    readonly file: GoFile,
  ) {}

  get children(): Node[] {
    if (this.expand) {
      this.known = this.expand();
      this.expand = undefined;
      for (const child of this.known) child.parent = this;
    }
    return this.known;
  }
}

interface Copy {
  roots: Node[];
  /** Blocks and literals, by where they start. */
  braced: Map<number, Node>;
  error: Problem | undefined;
}

class GoParser {
  private readonly parser: Parser;
  /** By id, the types of node that are kept. */
  private readonly types: (string | undefined)[];

  constructor(language: Language) {
    this.parser = new Parser().setLanguage(language);
    this.types = language.types.map((type, id) =>
      type !== 'comment' && language.nodeTypeIsNamed(id) ? type : undefined,
    );
  }

  /** Copies the tree out of wasm's memory, where each step costs a call and nothing is collected. */
  private copy(cursor: TreeCursor, source: Folded, file: GoFile, isBroken: boolean): Copy {
    const copy: Copy = { roots: [], braced: new Map(), error: undefined };
    let parent: Node | undefined;
    let depth = 0;
    let isAtNode = cursor.gotoFirstChild();
    while (isAtNode) {
      if (isBroken && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR'))
        copy.error ??= wrongAt(source.unfold(cursor.startIndex));
      const type = this.types[cursor.nodeTypeId];
      if (type) {
        const [start, end] = [source.unfold(cursor.startIndex), source.unfold(cursor.endIndex - 1) + 1];
        const node: Node = new Node(type, cursor.currentFieldName ?? undefined, start, end, parent, file);
        (parent?.children ?? copy.roots).push(node);
        if (type === 'block' || type === 'literal_value') copy.braced.set(start, node);
        if (!type.endsWith('identifier') && !type.endsWith('string_literal') && cursor.gotoFirstChild()) {
          if (++depth > MAX_DEPTH)
            return { ...copy, error: { message: `it is nested deeper than ${MAX_DEPTH} levels`, offset: start } };
          parent = node;
          continue;
        }
      }
      isAtNode = cursor.gotoNextSibling();
      while (!isAtNode && parent) {
        parent = parent.parent;
        depth--;
        isAtNode = cursor.gotoParent() && cursor.gotoNextSibling();
      }
    }
    return copy;
  }

  private run(source: Folded, file: GoFile): Copy {
    const tree = this.parser.parse(source.text.replace(NEW, 'neW('));
    if (!tree) throw new Error('the Go parser gave no tree');
    const cursor = tree.walk();
    try {
      return this.copy(cursor, source, file, tree.rootNode.hasError);
    } finally {
      cursor.delete();
      tree.delete();
    }
  }

  parse(stretch: Stretch, request: Request, prefix = ''): Copy | undefined {
    const source = new Folded(request.file.text, stretch, request.braces, prefix);
    const copy = this.run(source, request.file);
    const error = copy.error ?? (copy.roots.length === 1 ? undefined : wrongAt(stretch.start));
    // What looked like a block may have been something else.
    if (source.folds.some(({ start }) => error !== undefined || !copy.braced.has(start)))
      return this.parse(stretch, { ...request, braces: [] }, prefix);
    if (error !== undefined) {
      request.onError(error);
      return undefined;
    }
    for (const fold of source.folds) {
      const node = copy.braced.get(fold.start) as Node;
      node.expand = () => this.parse(fold, request, PREFIXES[node.type])?.braced.get(fold.start)?.children ?? [];
    }
    return copy;
  }
}

async function load(asset: (name: string) => Uint8Array): Promise<ParseGo> {
  await Parser.init({ wasmBinary: asset('web-tree-sitter.wasm') });
  const parser = new GoParser(await Language.load(asset('tree-sitter-go.wasm')));
  return (declaration, request) => parser.parse(declaration, request)?.roots[0];
}

let loaded: Promise<ParseGo> | undefined;

export function loadGoParser(asset: (name: string) => Uint8Array): Promise<ParseGo> {
  loaded ??= load(asset);
  return loaded;
}
