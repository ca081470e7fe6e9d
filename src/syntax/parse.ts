import yaml from 'js-yaml';
import { buildTree } from './build-tree.ts';
import { type Evaluated, evaluate } from './evaluate.ts';
import { KUBECTL_SCHEMA } from './scalars.ts';
import { MAX_DEPTH, SyntaxProblem } from './syntax-problem.ts';
import type { Tree } from './tree.ts';

export interface Parsed extends Evaluated {
  /** Built on demand: most documents have no finding to locate. */
  tree(): Tree;
}

const OPTIONS = { schema: KUBECTL_SCHEMA, maxDepth: MAX_DEPTH };

// Anchors, merge keys and `{{ x }}`, which js-yaml would take as a mapping with a mapping for a key.
const NEEDS_TREE = /(?:^|[\s[{,])(?:&[^\s&]|<<\s*:|\{\s*\{)/;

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

/** Reads one YAML or JSON document as kubectl does. Throws a `SyntaxProblem`. */
export function parseDocument(text: string): Parsed {
  if (!NEEDS_TREE.test(text)) {
    try {
      return { value: yaml.load(text, OPTIONS) ?? null, repeatedKeys: [], tree: () => parseTree(text) };
    } catch (error) {
      if (!(error instanceof yaml.YAMLException && error.reason.startsWith('duplicated'))) throw asProblem(error);
    }
  }
  const tree = parseTree(text);
  return { ...evaluate(tree), tree: () => tree };
}
