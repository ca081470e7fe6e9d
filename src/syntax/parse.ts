import yaml from 'js-yaml';
import { isFields, type Path } from '../model/value.ts';
import { buildTree } from './build-tree.ts';
import { type Evaluated, evaluate } from './evaluate.ts';
import { jsonTree, readPlainJson } from './plain-json.ts';
import { KUBECTL_SCHEMA } from './scalars.ts';
import { lineSection, type Section, topSection } from './sections.ts';
import { MAX_DEPTH, SyntaxProblem } from './syntax-problem.ts';
import type { Tree } from './tree.ts';

export interface Part {
  tree: Tree;
  offset: number;
}

export interface Parsed extends Evaluated {
  text: string;
  /** Built on demand: most documents have no finding to locate. */
  tree(): Tree;
  /** The tree of one top-level entry and its offset, where that can be cut out. Far cheaper in a long document. */
  section?(key: string): Part | undefined;
  /** The same for the last entry of a path. */
  line?(path: Path): Part | undefined;
}

const OPTIONS = { schema: KUBECTL_SCHEMA, maxDepth: MAX_DEPTH };

// Anchors, merge keys and `{{ x }}`, which js-yaml would take as a mapping with a mapping for a key.
const MAY_NEED_TREE = /&(?<![^\s[{,]&)[^\s&]|<<\s*:|\{\s*\{/;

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

function parseSection(section: Section | undefined): Part | undefined {
  try {
    return section && { tree: parseTree(section.text), offset: section.offset };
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
  const json = readPlainJson(text);
  if (json) return { text, value: json, repeatedKeys: [], tree: () => jsonTree(text) };
  const value = loadPlain(text);
  if (value !== undefined) {
    const section: Parsed['section'] = (key) => parseSection(topSection(text, key));
    const line: Parsed['line'] = (path) => parseSection(lineSection(text, value, path));
    return { text, value, repeatedKeys: [], tree: () => parseTree(text), section, line };
  }
  const tree = parseTree(text);
  return { text, ...evaluate(tree), tree: () => tree };
}
