import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import type { GoFile, GoNode } from '../../model/go.ts';

export interface Parsed {
  root: GoNode;
  /** The offset of the first thing that is not Go. */
  error: number | undefined;
}

/** Parses a stretch of a file that holds one declaration. */
export type ParseGo = (file: GoFile, start: number, end: number) => Parsed;

/** Copies the tree out of wasm's memory, where each step costs a call and nothing is collected. */
function copy(
  cursor: TreeCursor,
  types: (string | undefined)[],
  file: GoFile,
  base: number,
  isBroken: boolean,
): Parsed {
  const top: GoNode = { type: '', field: undefined, start: base, end: base, parent: undefined, children: [], file };
  const open = [top];
  let error: number | undefined;
  let isAtNode = cursor.gotoFirstChild();
  while (isAtNode) {
    if (isBroken && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR')) error ??= base + cursor.startIndex;
    const type = types[cursor.nodeTypeId];
    if (type) {
      const parent = open[open.length - 1] as GoNode;
      const node: GoNode = {
        type,
        field: cursor.currentFieldName ?? undefined,
        start: base + cursor.startIndex,
        end: base + cursor.endIndex,
        parent: parent === top ? undefined : parent,
        children: [],
        file,
      };
      parent.children.push(node);
      if (!type.endsWith('identifier') && !type.endsWith('string_literal') && cursor.gotoFirstChild()) {
        open.push(node);
        continue;
      }
    }
    isAtNode = cursor.gotoNextSibling();
    while (!isAtNode && open.length > 1) {
      open.pop();
      isAtNode = cursor.gotoParent() && cursor.gotoNextSibling();
    }
  }
  return { root: top.children[0] ?? top, error: error ?? (top.children.length === 1 ? undefined : base) };
}

async function load(asset: (name: string) => Uint8Array): Promise<ParseGo> {
  await Parser.init({ wasmBinary: asset('web-tree-sitter.wasm') });
  const language = await Language.load(asset('tree-sitter-go.wasm'));
  const parser = new Parser().setLanguage(language);
  const types = language.types.map((type, id) =>
    type !== 'comment' && language.nodeTypeIsNamed(id) ? type : undefined,
  );
  return (file, start, end) => {
    // The grammar wants a type after `new`, where Go 1.26 takes any expression.
    const source = `${file.text.slice(start, end)}\n`.replace(
      /\bnew\((?![[*]|(?:map|chan|func|struct|interface)\b)/g,
      'neW(',
    );
    const tree = parser.parse(source);
    if (!tree) throw new Error('the Go parser gave no tree');
    const cursor = tree.walk();
    try {
      return copy(cursor, types, file, start, tree.rootNode.hasError);
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

let loaded: Promise<ParseGo> | undefined;

export function loadGoParser(asset: (name: string) => Uint8Array): Promise<ParseGo> {
  loaded ??= load(asset);
  return loaded;
}
