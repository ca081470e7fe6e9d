import { parse } from '@bufbuild/cel';
import { childrenOf, type Fields, isFields, stringAt, valueAt } from '../../model/value.ts';

type Expression = NonNullable<ReturnType<typeof parse>['expr']>;

const STRING_OR_OPTIONAL =
  /[rR]?("""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\.\?(\w+)|(?<=[\w)\]])\[\?/g;

/** Macros that the parser lacks, in terms of those that it has. `T` is the receiver, and `A` to `C` the arguments. */
const bound = (macro: string): string => `T._pairs().${macro}(_pair, [_pair[0]].all(A, [_pair[1]].all(B, C)))`;
const MACROS: Readonly<Record<string, string>> = {
  'all 3': bound('all'),
  'exists 3': bound('exists'),
  'existsOne 3': bound('exists_one'),
  'exists_one 3': bound('exists_one'),
  'transformList 3': 'T._pairs().map(_pair, [_pair[0]].map(A, [_pair[1]].map(B, C)[0])[0])',
  'optMap 2': 'T.hasValue() ? optional.of([T.value()].map(A, B)[0]) : T',
  'optFlatMap 2': 'T.hasValue() ? [T.value()].map(A, B)[0] : T',
};

const kindOf = (node: unknown): string | undefined => stringAt(node, 'exprKind', 'case');
const partOf = (node: unknown, ...path: (string | number)[]): unknown => valueAt(node, 'exprKind', 'value', ...path);

/** Copies a syntax tree, children first. */
function transform(node: unknown, change: (node: Fields) => unknown): unknown {
  if (Array.isArray(node)) return node.map((child) => transform(child, change));
  if (!isFields(node) || ArrayBuffer.isView(node)) return node;
  return change(Object.fromEntries(childrenOf(node).map(([key, child]) => [key, transform(child, change)])));
}

function fill(template: string, parts: Record<string, unknown>): unknown {
  return transform(parse(template).expr, (node) => {
    if (typeof node.iterVar === 'string')
      return { ...node, iterVar: partOf(parts[node.iterVar], 'name') ?? node.iterVar };
    return (kindOf(node) === 'identExpr' && parts[String(partOf(node, 'name'))]) || node;
  });
}

const isOptional = (node: unknown): boolean => kindOf(node) === 'callExpr' && partOf(node, 'function') === '_pick';

function expand(node: Fields): unknown {
  if (kindOf(node) === 'selectExpr' && isOptional(partOf(node, 'operand'))) {
    const pick = `T._pick(${JSON.stringify(partOf(node, 'field'))})`;
    return fill(partOf(node, 'testOnly') ? `${pick}.hasValue()` : pick, { T: partOf(node, 'operand') });
  }
  if (kindOf(node) !== 'callExpr') return node;
  const [name, args] = [partOf(node, 'function'), partOf(node, 'args') as unknown[]];
  const [A, B, C] = args;
  // `x[?key]` was spelt `x[_optional + key]`, which leaves the key as the last term of a sum.
  const key =
    name === '_[_]' &&
    kindOf(B) === 'callExpr' &&
    partOf(B, 'args', 0, 'exprKind', 'value', 'name') === '_optional' &&
    partOf(B, 'args', 1);
  if (key || (name === '_[_]' && isOptional(A))) return fill('A._pick(B)', { A, B: key || B });
  const macro = partOf(node, 'target') ? MACROS[`${name} ${args.length}`] : undefined;
  return macro ? fill(macro, { T: partOf(node, 'target'), A, B, C }) : node;
}

function loopDepth(node: unknown): number {
  const isLoop = kindOf(node) === 'comprehensionExpr' && kindOf(partOf(node, 'iterRange')) !== 'listExpr';
  if (isLoop) return Math.max(loopDepth(partOf(node, 'iterRange')), 1 + loopDepth(partOf(node, 'loopStep')));
  return Math.max(0, ...childrenOf(node).map(([, child]) => loopDepth(child)));
}

export interface ParsedRule {
  expression: Expression;
  readsOld: boolean;
  loopDepth: number;
  /** The names of the variables and fields that it compares or adds as wholes. */
  compared: Set<unknown>;
}

/** Parses a rule with optional selection and two-variable macros, as Kubernetes has them. Throws if it cannot. */
export function parseRule(text: string): ParsedRule {
  const plain = text.replace(STRING_OR_OPTIONAL, (written, string, field) =>
    string ? written : field ? `._pick("${field}")` : '[_optional + ',
  );
  const [names, compared] = [new Set<unknown>(), new Set<unknown>()];
  const expression = transform(parse(plain).expr, (node) => {
    if (kindOf(node) === 'identExpr') names.add(partOf(node, 'name'));
    if (/^_(?:==|!=|\+)_$/.test(String(partOf(node, 'function'))))
      for (const side of [0, 1])
        compared.add(partOf(partOf(node, 'args', side), 'field') ?? partOf(partOf(node, 'args', side), 'name'));
    return expand(node);
  }) as Expression;
  return { expression, readsOld: names.has('oldSelf'), loopDepth: loopDepth(expression), compared };
}
