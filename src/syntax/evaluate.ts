import { MAX_DEPTH } from '../model/limits.ts';
import { isFields, type Path } from '../model/value.ts';
import { SyntaxProblem } from './syntax-problem.ts';
import { type Collection, mergeSources, type Node, type Tree } from './tree.ts';

/** How many values aliases may add to one document. A few lines of nested aliases can stand for billions. */
const MAX_ALIASED_VALUES = 1_000_000;

export interface Evaluated {
  value: unknown;
  repeatedKeys: Path[];
}

/** The value of a tree, with aliases and `<<` resolved as kubectl does: a merge overrides the keys above it. */
export function evaluate(tree: Tree): Evaluated {
  const repeatedKeys: Path[] = [];
  const path: (string | number)[] = [];
  let aliased = 0;
  let aliasDepth = 0;

  function mapping(node: Collection): unknown {
    const fields = new Map<string, unknown>();
    const written = new Set<string>();
    for (const entry of node.entries) {
      if (entry.merges) {
        for (const source of mergeSources(entry).reverse()) {
          const merged = valueOfNode(source);
          if (!isFields(merged)) throw new SyntaxProblem('`<<` must be given a mapping or a list of them', entry.start);
          for (const [key, value] of Object.entries(merged)) fields.set(key, value);
        }
        continue;
      }
      if (entry.key?.kind === 'mapping' || entry.key?.kind === 'sequence') {
        throw new SyntaxProblem('a key must be plain text, not a mapping or a list', entry.start);
      }
      const name = entry.name ?? '';
      if (written.has(name) && aliasDepth === 0) repeatedKeys.push([...path, name]);
      written.add(name);
      fields.set(name, child(name, entry.value));
    }
    return Object.fromEntries(fields);
  }

  function child(step: string | number, node: Node): unknown {
    if (path.push(step) > MAX_DEPTH) throw new SyntaxProblem(`nested deeper than ${MAX_DEPTH} levels`, node.start);
    const value = valueOfNode(node);
    path.pop();
    return value;
  }

  function valueOfNode(node: Node): unknown {
    if (aliasDepth > 0 && ++aliased > MAX_ALIASED_VALUES) {
      throw new SyntaxProblem('aliases expand to more than 1,000,000 values', node.start);
    }
    if (node.kind === 'scalar') return node.value;
    if (node.kind !== 'alias') {
      return node.kind === 'mapping' ? mapping(node) : node.entries.map(({ value }, index) => child(index, value));
    }
    if (!node.target) throw new SyntaxProblem('an alias refers to the value that holds it', node.start);
    if (++aliasDepth > MAX_DEPTH) throw new SyntaxProblem(`aliases nest deeper than ${MAX_DEPTH} levels`, node.start);
    const value = valueOfNode(node.target);
    aliasDepth--;
    return value;
  }

  return { value: valueOfNode(tree.root), repeatedKeys };
}
