import type { Hit, Rule } from '../../model/change.ts';
import { type GoModule, type GoNode, type GoSource, WAIT } from '../../model/go.ts';
import { argumentsOf, calleeOf, callOf, field, originOf, placeOf, referenceOf, textOf } from '../../model/go-tree.ts';
import { code } from '../../model/words.ts';

const POLL = /^Poll(Immediate)?(Until|Infinite)?(WithContext)?$/;

/** Nothing if it is known only at run time. */
function isZero(expression: GoNode | undefined, module: GoModule): boolean | undefined {
  const node = expression?.type === 'parenthesized_expression' ? expression.children[0] : expression;
  if (!node) return undefined;
  const holder = module.definitionOf(node)?.parent;
  if (holder) {
    const word = textOf(module.definitionOf(node));
    const isAssigned =
      holder.type !== 'const_spec' &&
      module
        .find(new RegExp(`\\b${word}(?= [-+*/]?= )|&(?:\\w+\\.)?${word}\\b`, 'g'))
        .some((use) => module.definitionOf(referenceOf(use))?.parent === holder && use.parent !== holder);
    const origin = originOf(node, module);
    return isAssigned || origin === node ? undefined : isZero(origin, module);
  }
  if (/^(?:int|float)_literal$/.test(node.type)) return Number(textOf(node).replaceAll('_', '')) === 0;
  if (textOf(calleeOf(node)) === 'time.Duration') return isZero(argumentsOf(node)[0], module);
  if (/^time\.(?:\w*[sS]econd|Minute|Hour)$|\.ForeverTestTimeout$/.test(textOf(node))) return false;
  const [left, right] = [field(node, 'left'), field(node, 'right')];
  if (!left || !right || !/^\s*[*+]\s*$/.test(node.file.text.slice(left.end, right.start))) return undefined;
  const sides = [isZero(left, module), isZero(right, module)];
  if (node.file.text.slice(left.end, right.start).includes('+'))
    return sides.includes(false) ? false : sides[0] && sides[1];
  return sides.includes(true) ? true : sides.includes(undefined) ? undefined : false;
}

/** The polling functions of `wait` that have no context to end them. A timeout of 0 meant for ever to those. */
export const waitPoll: Rule<undefined, GoSource> = ({ value: { file, module } }) => {
  if (!file.imports.some(({ path }) => path === WAIT)) return [];
  return file
    .find(/\b(?:Poll(?:Immediate)?(?:Until|Infinite)?(?:WithContext)?|ErrWaitTimeout)\b/g)
    .flatMap((word): Hit[] => {
      const node = referenceOf(word);
      if (module.nameOf(node) !== `${WAIT}.${textOf(word)}`) return [];
      const base = { ...placeOf(node), what: code(`wait.${textOf(word)}`) };
      const [match, immediate, endless, withContext] = POLL.exec(textOf(word)) ?? [];
      if (!match) return [{ ...base, advice: 'Ask `wait.Interrupted(err)`.', suggestion: { node } }];
      const timeout = endless ? undefined : argumentsOf(callOf(node))[withContext ? 2 : 1];
      const isEndless = endless !== undefined || isZero(timeout, module);
      const advice = isEndless
        ? `Use \`wait.PollUntilContextCancel\`.${endless ? '' : ' A timeout of 0 means for ever here, and would end a poll with a deadline at once.'}`
        : `Use \`wait.PollUntilContextTimeout\`${isEndless === undefined ? ', or `wait.PollUntilContextCancel` when the timeout is 0, which meant for ever' : ''}.`;
      const hasChannel = endless === 'Until' && !withContext;
      return [
        {
          ...base,
          advice,
          suggestion: {
            node,
            poll: { isImmediate: !!immediate, hasContext: !!withContext, hasChannel, timeout, isEndless },
          },
        },
      ];
    });
};
