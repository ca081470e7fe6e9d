import type { Hit } from './change.ts';
import type { GoModule, GoNode } from './go.ts';
import { namedType } from './go-types.ts';

type Maybe = GoNode | undefined;

export const FUNCTIONS = ['function_declaration', 'method_declaration', 'func_literal'];

export const textOf = (node: Maybe): string => node?.file.text.slice(node.start, node.end) ?? '';
export const field = (node: Maybe, name: string): Maybe => node?.children.find((child) => child.field === name);
export const fields = (node: Maybe, name: string): GoNode[] =>
  node?.children.filter((child) => child.field === name) ?? [];
export const placeOf = ({ start, end }: GoNode): Pick<Hit, 'path' | 'span'> => ({ path: [], span: [start, end] });

export function enclosing(node: Maybe, ...types: string[]): Maybe {
  let outer = node?.parent;
  while (outer && !types.includes(outer.type)) outer = outer.parent;
  return outer;
}

export function topOf(node: GoNode): GoNode {
  return node.parent ? topOf(node.parent) : node;
}

/** Does not look inside nodes of the types in `barriers`. */
export function descendants(node: Maybe, type: string, barriers: string[] = [], found: GoNode[] = []): GoNode[] {
  for (const child of node?.children ?? []) {
    if (child.type === type) found.push(child);
    if (!barriers.includes(child.type)) descendants(child, type, barriers, found);
  }
  return found;
}

/** `a.b` for its `b`, and any other identifier itself. */
export function referenceOf(word: GoNode): GoNode {
  const isLast = word.field === 'field' || (word.field === 'name' && word.parent?.type === 'qualified_type');
  return isLast && word.parent ? word.parent : word;
}

export const lastWord = (node: Maybe): string => /\w*$/.exec(textOf(node))?.[0] ?? '';
export const callOf = (callee: Maybe): Maybe => (callee?.field === 'function' ? callee.parent : undefined);
export const argumentsOf = (call: Maybe): GoNode[] => field(call, 'arguments')?.children ?? [];
export const calleeOf = (call: Maybe): Maybe => field(call, 'function');
/** `x` in `x.Method()`. */
export const receiverOf = (call: Maybe): Maybe => field(calleeOf(call), 'operand');
/** `x.Method()` for its `x`. */
export const chainedCall = (node: Maybe): Maybe => (node?.field === 'operand' ? callOf(node.parent) : undefined);

/** The calls that follow a node in its chain, in order. */
export function chainedCalls(node: Maybe): GoNode[] {
  const calls: GoNode[] = [];
  for (let call = chainedCall(node); call; call = chainedCall(call)) calls.push(call);
  return calls;
}

const isWrapper = (node: GoNode): boolean =>
  node.type === 'parenthesized_expression' ||
  node.type === 'literal_element' ||
  (node.type === 'unary_expression' && node.file.text[node.start] === '&');

/** Without brackets or `&`. */
export function bare(node: Maybe): Maybe {
  return node && isWrapper(node) ? bare(node.children[0]) : node;
}

/** With its `&`, if it has one. */
export function addressed(node: GoNode): GoNode {
  return node.parent?.type === 'unary_expression' && isWrapper(node.parent) ? node.parent : node;
}

export const literalOf = (type: Maybe): Maybe =>
  type?.field === 'type' && type.parent?.type === 'composite_literal' ? type.parent : undefined;
export const elementsOf = (literal: Maybe): GoNode[] => (field(literal, 'body') ?? literal)?.children ?? [];

/** The values of a composite literal, by field name or string key. */
export function entriesOf(literal: Maybe): Map<string, GoNode> {
  return new Map(
    elementsOf(literal).flatMap((element): [string, GoNode][] => {
      const value = field(element, 'value')?.children[0];
      return value ? [[textOf(field(element, 'key')).replaceAll('"', ''), value]] : [];
    }),
  );
}

/** The value that a composite literal gives to one of its keys. */
export const valueOfKey = (key: GoNode): Maybe => field(enclosing(key, 'keyed_element'), 'value')?.children[0];

/** The names of the fields or methods in a struct or interface type, and the types that it embeds. */
export function declaredIn(type: Maybe): { named: GoNode[]; embedded: GoNode[] } {
  const entries = (type?.type === 'struct_type' ? type.children[0] : type)?.children ?? [];
  return {
    named: entries.flatMap((entry) => fields(entry, 'name')),
    embedded: entries.flatMap((entry) => (field(entry, 'name') ? [] : entry.children.slice(0, 1))),
  };
}

export const returnsOf = (func: Maybe): GoNode[] =>
  descendants(field(func, 'body'), 'return_statement', ['func_literal']);
export const returnedBy = (statement: GoNode): GoNode[] => statement.children[0]?.children ?? [];

/** What is assigned to, if a value stands alone on the right. */
export function targetsOf(value: GoNode): GoNode[] | undefined {
  const list = value.parent;
  if (list?.type !== 'expression_list' || list.children.length !== 1) return undefined;
  if (list.field === 'right') return field(list.parent, 'left')?.children;
  return list.parent?.type === 'var_spec' ? fields(list.parent, 'name') : undefined;
}

/** The expression that a variable or a constant starts as. */
export function initialValue(definition: Maybe): Maybe {
  const holder = definition?.parent;
  if (!definition || !holder) return undefined;
  const isShort = holder.parent?.type === 'short_var_declaration';
  const names = isShort ? holder.children : fields(holder, 'name');
  const values = (isShort ? field(holder.parent, 'right') : field(holder, 'value'))?.children;
  return values?.length === names.length ? values[names.indexOf(definition)] : undefined;
}

/** Follows variables and constants to the expression that they start as. */
export function originOf(node: Maybe, module: GoModule, depth = 0): Maybe {
  const value = bare(node);
  const earlier = value && depth < 8 ? initialValue(module.definitionOf(value)) : undefined;
  return earlier ? originOf(earlier, module, depth + 1) : value;
}

export function stringOf(node: Maybe, module: GoModule): string | undefined {
  const origin = originOf(node, module);
  return origin?.type.endsWith('string_literal') ? textOf(origin).slice(1, -1) : undefined;
}

/** The name that an expression refers to, with aliases followed. */
export function meaningOf(node: Maybe, module: GoModule): string {
  return module.canonical((node && module.nameOf(node)) ?? '');
}

export function canonicalType(node: Maybe, module: GoModule): string {
  return module.canonical(module.typeOf(node) ?? '');
}

/** The type that a method belongs to. */
export function ownerOf(method: Maybe, module: GoModule): string {
  return namedType(module.typeOf(field(field(method, 'receiver')?.children[0], 'type')));
}
