import type { GoNode } from '../../model/go.ts';
import { field, fields, textOf } from '../../model/go-tree.ts';

const LISTS = /^(?:(?:var|const|type)_declaration|var_spec_list|(?:type_)?parameter_list|for_clause)$/;
const NAMING = /^(?:(?:var|const|type)_spec|type_alias|(?:variadic_|type_)?parameter_declaration)$/;
const ASSIGNING = /^(?:short_var_declaration|range_clause|receive_statement)$/;

/** The identifiers that a statement, a clause or a list of parameters declares. */
export function declaredBy(node: GoNode): GoNode[] {
  if (LISTS.test(node.type)) return node.children.flatMap(declaredBy);
  if (NAMING.test(node.type)) return fields(node, 'name');
  if (node.type === 'labeled_statement') return node.children.slice(1).flatMap(declaredBy);
  const left = ASSIGNING.test(node.type) ? field(node, 'left') : undefined;
  if (left) return /^\s*:=/.test(node.file.text.slice(left.end, node.end)) ? left.children : [];
  return node.field === 'alias' ? node.children : [];
}

function* declaredBefore(node: GoNode, parent: GoNode): Iterable<GoNode> {
  // The parameters of a function are in scope in its body alone, its type parameters in its signature too.
  const isSignature = node.field !== 'body' && field(parent, 'parameters') !== undefined;
  if (parent.type === 'parameter_list' || (parent.type === 'type_switch_statement' && node.field === 'value')) return;
  for (let index = parent.children.indexOf(node) - 1; index >= 0; index--) {
    const earlier = parent.children[index] as GoNode;
    if (!isSignature || earlier.field === 'type_parameters') yield* declaredBy(earlier);
    if (earlier.field === 'receiver') yield* receiverParameters(earlier);
  }
}

function receiverParameters(receiver: GoNode): GoNode[] {
  const type = field(receiver.children[0], 'type');
  const list = field(type?.type === 'pointer_type' ? type.children[0] : type, 'type_arguments');
  return list?.children.flatMap(({ children }) => children) ?? [];
}

/** The identifiers declared inside the top-level declaration that are in scope at a node, innermost first. */
export function* localsAt(node: GoNode): Iterable<GoNode> {
  for (let inner = node; inner.parent; inner = inner.parent) {
    const isTopLevelGroup = LISTS.test(inner.parent.type) && !(inner.parent.parent?.parent ?? undefined);
    if (!isTopLevelGroup) yield* declaredBefore(inner, inner.parent);
  }
}

export function localNamed(node: GoNode): GoNode | undefined {
  const name = textOf(node);
  for (const local of localsAt(node))
    if (local.end - local.start === name.length && textOf(local) === name) return local;
  return undefined;
}
