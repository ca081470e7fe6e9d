import yaml from 'js-yaml';
import { isFields } from '../model/value.ts';
import { BlockYaml, GAVE_UP, type ReadEntry } from './block-yaml.ts';
import { buildTree, skipBlank } from './build-tree.ts';
import { type Evaluated, evaluate } from './evaluate.ts';
import { readPlainJson } from './plain-json.ts';
import { KUBECTL_SCHEMA } from './scalars.ts';
import { MAX_DEPTH, SyntaxProblem } from './syntax-problem.ts';
import type { Tree } from './tree.ts';

export interface Parsed extends Evaluated {
  text: string;
  /** Built on demand: most documents have no finding to locate. */
  tree(): Tree;
  /** The tree of one top-level entry and its offset, where that can be cut out. Far cheaper in a long document. */
  section?(key: string): { tree: Tree; offset: number } | undefined;
}

const OPTIONS = { schema: KUBECTL_SCHEMA, maxDepth: MAX_DEPTH };

// Anchors, merge keys and `{{ x }}`, which js-yaml would take as a mapping with a mapping for a key.
const NEEDS_TREE = /&(?<![^\s[{,]&)[^\s&]|<<\s*:|\{\s*\{/;

const NEXT_SECTION = /\n[^\s#-]/g;

function asProblem(error: unknown): unknown {
  if (!(error instanceof yaml.YAMLException)) return error;
  const reason = error.reason
    .replace(/^nesting exceeded.*/, `nested deeper than ${MAX_DEPTH} levels`)
    .replace(/^expected a single document.*/, 'text follows the end of the document, with no `---` before it')
    .replace(/^unidentified alias.*/s, 'an alias (`*name`) has no anchor; quote a value that starts with `*`')
    .replace(/(:| "| !<).*/s, (rest) => (/tag|directive/.test(error.reason) ? '' : rest));
  return new SyntaxProblem(reason, error.mark?.position ?? 0);
}

export function parseTree(text: string): Tree {
  try {
    return buildTree(text, (listener) => yaml.load(text, { ...OPTIONS, json: true, listener }));
  } catch (error) {
    throw asProblem(error);
  }
}

function entryValue(text: string): ReturnType<ReadEntry> {
  const fields = NEEDS_TREE.test(text) ? undefined : yaml.load(text, OPTIONS);
  if (!isFields(fields) || Object.keys(fields).length !== 1) throw GAVE_UP;
  return { value: fields.k };
}

function entryNode(text: string): ReturnType<ReadEntry> {
  const { root } = parseTree(text);
  if (root.kind !== 'mapping' || root.entries.length !== 1) throw GAVE_UP;
  return { value: null, node: root.entries[0]?.value };
}

/** Nothing unless the document is in block style, and sound. */
function readBlock(reader: BlockYaml): unknown {
  try {
    return reader.read();
  } catch (error) {
    if (error === GAVE_UP || error instanceof yaml.YAMLException || error instanceof SyntaxProblem) return undefined;
    throw error;
  }
}

/** For a document that is known to have no anchors. */
function plainTree(text: string): Tree {
  const reader = new BlockYaml(text, entryNode, true);
  return readBlock(reader) && reader.node ? { text, root: reader.node, usesAnchors: false } : parseTree(text);
}

function plain(text: string, value: unknown): Parsed {
  return { text, value, repeatedKeys: [], tree: () => plainTree(text), section: (key) => parseSection(text, key) };
}

function parseSection(text: string, key: string): { tree: Tree; offset: number } | undefined {
  if (!/^\w+$/.test(key)) return undefined;
  const offset = text.startsWith(`${key}:`) ? 0 : text.indexOf(`\n${key}:`) + 1;
  // In a flow mapping, or if it is written twice, a key in the first column need not be at the top level.
  if (!text.startsWith(`${key}:`, offset) || /^[{[]/.test(text[skipBlank(text, 0)] ?? '')) return undefined;
  NEXT_SECTION.lastIndex = offset;
  const end = NEXT_SECTION.exec(text)?.index ?? text.length;
  if (text.includes(`\n${key}:`, end)) return undefined;
  try {
    return { tree: plainTree(text.slice(offset, end)), offset };
  } catch (error) {
    if (error instanceof SyntaxProblem) return undefined;
    throw error;
  }
}

/** Reads one YAML or JSON document as kubectl does. Throws a `SyntaxProblem`. */
export function parseDocument(text: string): Parsed {
  const quick = readPlainJson(text) ?? readBlock(new BlockYaml(text, entryValue, false));
  if (quick) return plain(text, quick);
  if (!NEEDS_TREE.test(text)) {
    try {
      return plain(text, yaml.load(text, OPTIONS) ?? null);
    } catch (error) {
      if (!(error instanceof yaml.YAMLException && error.reason.startsWith('duplicated'))) throw asProblem(error);
    }
  }
  const tree = parseTree(text);
  return { text, ...evaluate(tree), tree: () => tree };
}
