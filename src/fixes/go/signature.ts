import type { Fix, Fixer } from '../../model/change.ts';
import type { Splice } from '../../model/draft.ts';
import {
  CONTEXT,
  CONTROLLER_RUNTIME,
  type GoDeclaration,
  type GoModule,
  type GoNode,
  type GoSource,
  qualifier,
} from '../../model/go.ts';
import {
  addressed,
  argumentsOf,
  callOf,
  enclosing,
  entriesOf,
  field,
  literalOf,
  targetsOf,
  textOf,
} from '../../model/go-tree.ts';
import { signatureOf, spell } from '../../model/go-types.ts';
import { code, enumerate } from '../../model/words.ts';
import { fixOf, manual } from '../edits.ts';
import { contextAt, indentOf, inScope, insert, insertArgument, losesComment, replace, splice } from './edits.ts';
import { channelLiteral, foldWatch, kindLiteral, ownerHandler, type Rewrite, rawSource } from './sources.ts';

import { handlerField, webhookBuilder } from './typed.ts';

const webhookServer: Rewrite = (node, module, target) => {
  const literal = literalOf(node);
  const path = `${CONTROLLER_RUNTIME}/webhook`;
  const isKept = (key: string): boolean =>
    module.libraries.some((library) => library.at(`${path}.Options.${key}`, target));
  if (!literal || addressed(literal) === literal || ![...entriesOf(literal).keys()].every(isKept)) return undefined;
  const head = `${qualifier(path)}.NewServer(${qualifier(path)}.Options`;
  return fixOf('call `webhook.NewServer`', [
    splice(addressed(literal).start, node.end, head),
    insert(literal.end, ')'),
  ]);
};

const REWRITES: Record<string, Rewrite> = {
  ...Object.fromEntries(
    ['Create', 'Update', 'Delete', 'Generic'].map((event) => [`handler.Funcs.${event}Func`, handlerField]),
  ),
  'builder.WebhookManagedBy': webhookBuilder,
  'builder.Builder.Watches': rawSource,
  'builder.Builder.WatchesRawSource': foldWatch,
  'controller.Controller.Watch': foldWatch,
  'handler.EnqueueRequestForOwner': ownerHandler,
  'source.Channel': channelLiteral,
  'source.Kind': kindLiteral,
  'webhook.Server': webhookServer,
};

/** For a function that kept its parameters and gained some that can be had where it is called. */
function addArguments(call: GoNode, before: string[], after: string[], module: GoModule): Fix | undefined {
  const left = before.filter((type) => !type.startsWith('...'));
  const added: [index: number, type: string][] = [];
  let index = 0;
  for (const type of after.filter((one) => !one.startsWith('...'))) {
    if (type === left[index]) index++;
    else added.push([index, type]);
  }
  const hasLostOptions = argumentsOf(call).length > index && before.at(-1) !== after.at(-1);
  if (index < left.length || added.length === 0 || hasLostOptions) return undefined;
  const title = `pass ${enumerate(added.map(([, type]) => code(spell(type))))}`;
  const values = added.map(([, type]) => (type === CONTEXT ? contextAt(call, module) : inScope(type, call, module)));
  if (values.includes(undefined)) return manual(title, 'no such value is in scope');
  return fixOf(
    title,
    added.map(([at], position) => insertArgument(call, at, values[position] ?? '')),
  );
}

/** For a function that can no longer fail. */
function dropError(call: GoNode, module: GoModule): Splice[] | undefined {
  const [kept, error] = targetsOf(call) ?? [];
  const statement = call.parent?.parent;
  if (!kept || !error || !statement)
    return statement?.type === 'return_statement' ? [insert(call.end, ', nil')] : undefined;
  const drop = splice(kept.end, error.end, '');
  if (textOf(error) === '_') return [drop];
  if (statement.type !== 'short_var_declaration' || statement.parent?.type !== 'statement_list')
    return [insert(call.end, ', error(nil)')];
  const { children } = statement.parent;
  const [name, later] = [textOf(error), children.slice(children.indexOf(statement) + 1)];
  const [check] = later;
  const isPlain =
    check &&
    textOf(check).startsWith(`if ${name} != nil {`) &&
    !field(check, 'alternative') &&
    !losesComment(check) &&
    check.file.text.slice(call.end, check.start).trim() === '';
  const isNeeded = later.slice(isPlain ? 1 : 0).some((one) => new RegExp(`\\b${name}\\b`).test(textOf(one)));
  const earlier = module.visibleAt(statement).find((one) => textOf(one) === name);
  const block = enclosing(statement, 'block');
  const isDeclared =
    earlier &&
    (enclosing(earlier, 'block') === block || enclosing(earlier, 'parameter_list')?.parent === block?.parent);
  const isRedeclared = later
    .slice(isPlain ? 1 : 0)
    .map(textOf)
    .find((text) => new RegExp(`\\b${name}\\b`).test(text))
    ?.match(new RegExp(`^[\\w, ]*\\b${name} :=`));
  const declaration = isNeeded && !isDeclared && !isRedeclared ? `\n${indentOf(statement)}var ${name} error` : '';
  return isPlain
    ? [drop, splice(call.end, check.end, declaration)]
    : [drop, insert(statement.start, declaration && `${declaration.trim()}\n${indentOf(statement)}`)];
}

export const fitSignature: Fixer<unknown, GoSource> = ({ value: { module } }, hit, _, { target }) => {
  const { node, name, before, after } = hit.suggestion as {
    node: GoNode;
    name: string;
    before: GoDeclaration;
    after: GoDeclaration;
  };
  if (hit.history?.[0]?.status === 'changed') return undefined;
  if (after.kind === 'interface' && node.parent?.type === 'pointer_type')
    return fixOf('drop the pointer', [replace(node.parent, textOf(node))]);
  const rewrite = REWRITES[name.replace(`${CONTROLLER_RUNTIME}/`, '')];
  if (rewrite) return rewrite(node, module, target);
  const [call, was, is] = [
    callOf(node),
    signatureOf(module.canonical(before.type)),
    signatureOf(module.canonical(after.type)),
  ];
  if (!call || !was || !is) return undefined;
  const edits =
    was.results.length === 2 &&
    was.results[1] === 'error' &&
    is.results.length === 1 &&
    is.results[0] !== 'error' &&
    dropError(call, module);
  return edits
    ? fixOf('drop the error, as there is none', edits)
    : addArguments(call, was.parameters, is.parameters, module);
};
