import { lazyTree } from '../../src/syntax/direct/lazy-tree.ts';
import { readDirectly } from '../../src/syntax/direct/reader.ts';
import { evaluate } from '../../src/syntax/evaluate.ts';
import { parseTree } from '../../src/syntax/parse.ts';

function outline({ kind, start, end, flow, value, entries }) {
  const inner = entries?.map((entry) => [entry.start, entry.name, entry.key?.end, outline(entry.value)]);
  return { kind, start, end, ...(inner ? { flow, inner } : { value }) };
}

/** A document's value and places by the direct reader, if it takes the document. */
export function directly(text) {
  const read = readDirectly(text);
  return read && { value: read.value, repeatedKeys: [], root: outline(lazyTree(text, read.offsets, read.value).root) };
}

/** The same by js-yaml. */
export function thoroughly(text) {
  const tree = parseTree(text);
  return { ...evaluate(tree), root: outline(tree.root) };
}
