import type { Fix, Fixer } from '../../model/change.ts';
import { CONTROLLER_RUNTIME, type GoModule, type GoNode, type GoSource, qualifier } from '../../model/go.ts';
import {
  argumentsOf,
  calleeOf,
  callOf,
  chainedCalls,
  field,
  lastWord,
  textOf,
  valueOfKey,
} from '../../model/go-tree.ts';
import { fixOf } from '../edits.ts';
import { insert, losesComment, replace, splice } from './edits.ts';
import type { Rewrite } from './sources.ts';

const WORKQUEUE = 'k8s.io/client-go/util/workqueue';

function typeQueues(functions: (GoNode | undefined)[], module: GoModule): Fix | undefined {
  const queues = functions
    .flatMap((func) => field(func, 'parameters')?.children ?? [])
    .flatMap((parameter) => field(parameter, 'type') ?? [])
    .filter((type) => module.typeOf(type) === `${WORKQUEUE}.RateLimitingInterface`);
  const typed = `${qualifier(WORKQUEUE)}.TypedRateLimitingInterface[${qualifier(`${CONTROLLER_RUNTIME}/reconcile`)}.Request]`;
  if (queues.length === 0) return undefined;
  return fixOf(
    'take a queue of requests',
    queues.map((type) => replace(type, typed)),
    'the queue is given nothing but requests',
  );
}

export const handlerField: Rewrite = (key, module) => typeQueues([valueOfKey(key)], module);

export const handlerMethods: Fixer<unknown, GoSource> = ({ value: { file, module } }, { suggestion }) => {
  const methods = suggestion as (GoNode | undefined)[];
  return methods.every((method) => method?.file === file) ? typeQueues(methods, module) : undefined;
};

/** The builder takes the object at once, and has other methods for hooks that take any object. */
export const webhookBuilder: Rewrite = (node) => {
  const start = callOf(node);
  const calls = chainedCalls(start);
  const [[manager], [first]] = [argumentsOf(start), calls];
  const [object] = argumentsOf(first);
  if (
    !start ||
    !manager ||
    !first ||
    !object ||
    lastWord(calleeOf(first)) !== 'For' ||
    losesComment(first, start, object)
  )
    return undefined;
  const hooks = calls
    .flatMap((call) => field(calleeOf(call), 'field') ?? [])
    .filter((word) => /^With(?:Validator|Defaulter)$/.test(textOf(word)));
  if (lastWord(calleeOf(calls.at(-1))) !== 'Complete') return undefined;
  return fixOf('give the builder its object', [
    insert(manager.end, `, ${textOf(object)}`),
    splice(start.end, first.end, ''),
    ...hooks.map((word) => insert(word.start + 'With'.length, 'Custom')),
  ]);
};
