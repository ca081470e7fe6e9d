import yaml from 'js-yaml';
import { isFields } from '../model/value.ts';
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
const MAY_NEED_TREE = /&(?<![^\s[{,]&)[^\s&]|<<\s*:|\{\s*\{/;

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

function parseSection(text: string, key: string): { tree: Tree; offset: number } | undefined {
  if (!/^\w+$/.test(key)) return undefined;
  const offset = text.startsWith(`${key}:`) ? 0 : text.indexOf(`\n${key}:`) + 1;
  // In a flow mapping, or if it is written twice, a key in the first column need not be at the top level.
  if (!text.startsWith(`${key}:`, offset) || /^[{[]/.test(text[skipBlank(text, 0)] ?? '')) return undefined;
  NEXT_SECTION.lastIndex = offset;
  const end = NEXT_SECTION.exec(text)?.index ?? text.length;
  if (text.includes(`\n${key}:`, end)) return undefined;
  try {
    return { tree: parseTree(text.slice(offset, end)), offset };
  } catch (error) {
    if (error instanceof SyntaxProblem) return undefined;
    throw error;
  }
}

/** Whether js-yaml's own value of the node that it has just read may differ from kubectl's. */
function needsTree({ anchor, result }: yaml.State & { anchor?: string | null }): boolean {
  return Boolean(anchor) || result === '<<' || (isFields(result) && Object.hasOwn(result, '[object Object]'));
}

/** Nothing if the value must be worked out from a tree, which takes twice as long. */
function loadPlain(text: string): unknown {
  let isPlain = true;
  const listener: yaml.LoadOptions['listener'] = (event, state) => {
    if (event === 'close' && needsTree(state)) isPlain = false;
  };
  try {
    const value = yaml.load(text, MAY_NEED_TREE.test(text) ? { ...OPTIONS, listener } : OPTIONS) ?? null;
    return isPlain ? value : undefined;
  } catch (error) {
    if (error instanceof yaml.YAMLException && error.reason.startsWith('duplicated')) return undefined;
    throw asProblem(error);
  }
}

/** Reads one YAML or JSON document as kubectl does. Throws a `SyntaxProblem`. */
export function parseDocument(text: string): Parsed {
  const value = readPlainJson(text) ?? loadPlain(text);
  if (value !== undefined)
    return { text, value, repeatedKeys: [], tree: () => parseTree(text), section: (key) => parseSection(text, key) };
  const tree = parseTree(text);
  return { text, ...evaluate(tree), tree: () => tree };
}
