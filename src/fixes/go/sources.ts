import type { Fix } from '../../model/change.ts';
import { CONTROLLER_RUNTIME, type GoModule, type GoNode, qualifier } from '../../model/go.ts';
import {
  addressed,
  argumentsOf,
  bare,
  calleeOf,
  callOf,
  elementsOf,
  entriesOf,
  field,
  lastWord,
  literalOf,
  meaningOf,
  textOf,
} from '../../model/go-tree.ts';
import { isBefore, type Release } from '../../model/release.ts';
import { fixOf, manual } from '../edits.ts';
import { inScope, insert, losesComment, replace, splice } from './edits.ts';

const SOURCE = `${CONTROLLER_RUNTIME}/source`;
/** From here on a source holds its own handler and predicates. */
const SELF_CONTAINED = '0.18';

export type Rewrite = (node: GoNode, module: GoModule, target: Release) => Fix | undefined;

export const kindLiteral: Rewrite = (node, module) => {
  const literal = literalOf(node);
  const object = entriesOf(literal).get('Type');
  if (!literal || !object || losesComment(literal, object)) return undefined;
  const whole = addressed(literal);
  const isWatched = whole.parent?.children[0] === whole && lastWord(calleeOf(whole.parent.parent)) === 'Watches';
  const cache = isWatched ? '' : inScope(`${CONTROLLER_RUNTIME}/cache.Cache`, node, module);
  if (cache === undefined)
    return manual('call `source.Kind(mgr.GetCache(), object)`', 'no manager or cache is in scope');
  const text = isWatched ? textOf(object) : `${textOf(node)}(${cache}, ${textOf(object)})`;
  return fixOf(isWatched ? 'watch the object itself' : 'call `source.Kind`', [replace(whole, text)]);
};

export const kindWithCache: Rewrite = (node) => {
  const [object, cache] = argumentsOf(callOf(node));
  if (!object || !cache) return undefined;
  return fixOf('call `source.Kind`', [
    replace(node, `${qualifier(SOURCE)}.Kind`),
    replace(object, textOf(cache)),
    replace(cache, textOf(object)),
  ]);
};

export const ownerHandler: Rewrite = (node, module) => {
  const literal = literalOf(node);
  const [owner, isController] = ['OwnerType', 'IsController'].map((key) => entriesOf(literal).get(key));
  if (!literal || !owner || losesComment(literal, owner)) return undefined;
  const title = 'call `handler.EnqueueRequestForOwner`';
  const held = ['*k8s.io/apimachinery/pkg/runtime.Scheme', 'k8s.io/apimachinery/pkg/api/meta.RESTMapper'].map((type) =>
    inScope(type, node, module),
  );
  if (held.includes(undefined)) return manual(title, 'no manager is in scope to give the scheme and the mapper');
  if (isController && !/^(?:true|false)$/.test(isController.type))
    return manual(title, '`IsController` is not a constant');
  const options =
    isController?.type === 'true' ? [`${qualifier(`${CONTROLLER_RUNTIME}/handler`)}.OnlyControllerOwner()`] : [];
  return fixOf(title, [
    replace(addressed(literal), `${textOf(node)}(${[...held, textOf(owner), ...options].join(', ')})`),
  ]);
};

/** Moves the handler and the predicates of a watch into its source. */
export const foldWatch: Rewrite = (node, module) => {
  const call = callOf(node);
  const [first, handler, ...predicates] = argumentsOf(call);
  const [list, source] = [field(call, 'arguments'), bare(first)];
  if (!list || !first || !source || !handler) return undefined;
  const isKind = meaningOf(calleeOf(source), module) === `${SOURCE}.Kind` && argumentsOf(source).length === 2;
  const channel = elementsOf(source).length === 1 ? entriesOf(source).get('Source') : undefined;
  // A builder's options are no predicates.
  if ((!isKind && !channel) || (predicates.length > 0 && (!isKind || lastWord(node) !== 'Watch'))) return undefined;
  const parts = channel ? [channel] : argumentsOf(source);
  if (losesComment(first, ...parts)) return undefined;
  const head = channel ? 'Channel' : `Kind[${qualifier(`${CONTROLLER_RUNTIME}/client`)}.Object]`;
  const name = lastWord(node);
  return fixOf('give the handler to the source', [
    splice(
      node.end - name.length,
      list.start,
      `${name === 'Watch' ? name : 'WatchesRawSource'}(${qualifier(SOURCE)}.${head}`,
    ),
    replace(first, parts.map(textOf).join(', ')),
    insert(list.end, ')'),
  ]);
};

export const rawSource: Rewrite = (node, module, target) =>
  isBefore(target, SELF_CONTAINED)
    ? fixOf('use `WatchesRawSource`', [insert(node.end, 'RawSource')])
    : foldWatch(node, module, target);

export const channelLiteral: Rewrite = (node, module, target) => {
  const literal = literalOf(node);
  const callee = calleeOf(literal && addressed(literal).parent?.parent);
  return callee && /^Watch(?:es(?:RawSource)?)?$/.test(lastWord(callee))
    ? foldWatch(callee, module, target)
    : undefined;
};
