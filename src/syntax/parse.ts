import yaml from 'js-yaml';
import { MAX_DEPTH, MAX_DOCUMENT_LENGTH } from '../model/limits.ts';
import { buildTree } from './build-tree.ts';
import { lazyTree } from './direct/lazy-tree.ts';
import { readDirectly } from './direct/reader.ts';
import { type Evaluated, evaluate } from './evaluate.ts';
import { KUBECTL_SCHEMA } from './scalars.ts';
import { SyntaxProblem, TooLarge } from './syntax-problem.ts';
import type { Tree } from './tree.ts';

export interface Parsed extends Evaluated {
  text: string;
  tree: Tree;
}

const OPTIONS = { schema: KUBECTL_SCHEMA, maxDepth: MAX_DEPTH, json: true };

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
    return buildTree(text, (listener) => yaml.load(text, { ...OPTIONS, listener }));
  } catch (error) {
    throw asProblem(error);
  }
}

/** Reads one YAML or JSON document as kubectl does. Throws a `SyntaxProblem`. */
export function parseDocument(text: string): Parsed {
  if (text.length > MAX_DOCUMENT_LENGTH) throw new TooLarge();
  const direct = readDirectly(text);
  if (direct)
    return { text, value: direct.value, repeatedKeys: [], tree: lazyTree(text, direct.offsets, direct.value) };
  const tree = parseTree(text);
  return { text, ...evaluate(tree), tree };
}

/** The same, with the problem as a value. */
export function tryParse(text: string): Parsed | SyntaxProblem {
  try {
    return parseDocument(text);
  } catch (error) {
    if (error instanceof SyntaxProblem) return error;
    throw error;
  }
}
