import type { Splice } from '../../model/draft.ts';
import { CONTEXT, CONTROLLER_RUNTIME, type GoModule, type GoNode, qualifier } from '../../model/go.ts';
import { argumentsOf, canonicalType, field, textOf } from '../../model/go-tree.ts';

export const splice = (start: number, end: number, text: string): Splice => ({
  op: 'splice',
  path: [],
  start,
  end,
  text,
});
export const replace = ({ start, end }: GoNode, text: string): Splice => splice(start, end, text);
export const insert = (at: number, text: string): Splice => splice(at, at, text);

/** What an edit that other files must follow takes for granted. */
export const reachOf = (module: GoModule): string | undefined =>
  module.isWhole ? undefined : 'no Go file outside the given paths uses it';

export function indentOf({ file: { text }, start }: GoNode): string {
  return /^[\t ]*/.exec(text.slice(text.lastIndexOf('\n', start) + 1, start))?.[0] ?? '';
}

/** Whether there is a comment in a node that would go if it were written anew from the given parts. */
export function losesComment(node: GoNode, ...kept: (GoNode | undefined)[]): boolean {
  return /\/[/*]/.test(kept.reduce((text, part) => text.replace(textOf(part), ''), textOf(node)));
}

/** Puts an item into a list before another, on a line of its own if that has one. */
export function insertBefore(item: GoNode, text: string): Splice {
  const indent = indentOf(item);
  const startsLine = item.file.text[item.start - indent.length - 1] === '\n';
  return insert(item.start, startsLine ? `${text},\n${indent}` : `${text}, `);
}

export function insertArgument(call: GoNode, index: number, text: string): Splice {
  const given = argumentsOf(call);
  const [next, last] = [given[index], given.at(-1)];
  if (next) return insertBefore(next, text);
  return last ? insert(last.end, `, ${text}`) : insert((field(call, 'arguments')?.start ?? 0) + 1, text);
}

const FROM_MANAGER: Record<string, string> = {
  '*k8s.io/apimachinery/pkg/runtime.Scheme': 'GetScheme',
  'k8s.io/apimachinery/pkg/api/meta.RESTMapper': 'GetRESTMapper',
  '*net/http.Client': 'GetHTTPClient',
  [`${CONTROLLER_RUNTIME}/cache.Cache`]: 'GetCache',
};

/** An expression for a context, or for what a manager holds, from the variables in scope. */
export function inScope(type: string, at: GoNode, module: GoModule): string | undefined {
  const named = (wanted: string): string =>
    textOf(module.visibleAt(at).find((one) => canonicalType(one, module) === wanted));
  if (type === CONTEXT) return named(CONTEXT) || undefined;
  const [getter, manager] = [FROM_MANAGER[type], named(`${CONTROLLER_RUNTIME}/manager.Manager`)];
  return getter && (manager ? `${manager}.${getter}()` : named(type) || undefined);
}

export const contextAt = (at: GoNode, module: GoModule): string =>
  inScope(CONTEXT, at, module) ?? `${qualifier('context')}.TODO()`;

/** A `ctx` that the body already has, of its own or from outside, must keep its meaning. */
export const contextName = (func: GoNode): string =>
  /\bctx\b/.test(textOf(func)) || !field(func, 'body') ? '_' : 'ctx';

export function addContextParameter(func: GoNode, name = contextName(func)): Splice {
  const list = field(func, 'parameters');
  const [first] = list?.children ?? [];
  const type = `${qualifier('context')}.Context`;
  return first
    ? insertBefore(first, field(first, 'name') ? `${name} ${type}` : type)
    : insert((list?.start ?? 0) + 1, type);
}
