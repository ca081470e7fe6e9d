import type { Fix, Fixer } from '../../model/change.ts';
import type { Splice } from '../../model/draft.ts';
import { type GoModule, type GoNode, type GoSource, qualifier, WAIT } from '../../model/go.ts';
import { argumentsOf, calleeOf, callOf, lastWord, textOf } from '../../model/go-tree.ts';
import { fixOf, manual } from '../edits.ts';
import { addContextParameter, indentOf, insert, insertBefore, replace, splice } from './edits.ts';

interface Poll {
  isImmediate: boolean;
  hasContext: boolean;
  hasChannel: boolean;
  timeout: GoNode | undefined;
  isEndless: boolean | undefined;
}

/** The expression that asks whether an error is `ErrWaitTimeout`, and that error. */
function comparison(node: GoNode): [whole: GoNode, error: GoNode, isNegated: boolean] | undefined {
  const { parent } = node;
  const other = parent?.children.length === 2 ? parent.children.find((one) => one !== node) : undefined;
  if (!parent || !other) return undefined;
  if (parent.parent && lastWord(calleeOf(parent.parent)) === 'Is') return [parent.parent, other, false];
  const operator = node.file.text.slice(parent.children[0]?.end, parent.children[1]?.start).trim();
  return operator === '==' || operator === '!=' ? [parent, other, operator === '!='] : undefined;
}

function interrupted(node: GoNode): Fix | undefined {
  const [whole, error, isNegated] = comparison(node) ?? [];
  return (
    whole &&
    fixOf('ask `wait.Interrupted`', [
      replace(whole, `${isNegated ? '!' : ''}${qualifier(WAIT)}.Interrupted(${textOf(error)})`),
    ])
  );
}

/** A poll that times out then returns the context's error. */
function knowsOldError(module: GoModule): boolean {
  const isCompared = (word: GoNode): boolean =>
    comparison(word.field === 'field' ? (word.parent as GoNode) : word) !== undefined;
  return (
    !module.find(/\bErrWaitTimeout\b/g).every(isCompared) ||
    module.files.some(({ text }) => text.includes('timed out waiting for the condition"'))
  );
}

function conditionEdits(condition: GoNode): Splice[] {
  if (condition.type === 'func_literal') return [addContextParameter(condition)];
  return [insert(condition.start, `${qualifier(WAIT)}.ConditionFunc(`), insert(condition.end, ').WithContext()')];
}

export const pollWithContext: Fixer<unknown, GoSource> = ({ value: { module } }, hit) => {
  const { node, poll } = hit.suggestion as { node: GoNode; poll?: Poll };
  if (!poll) return interrupted(node);
  const { isImmediate, hasContext, hasChannel, timeout, isEndless } = poll;
  const name = isEndless ? 'PollUntilContextCancel' : 'PollUntilContextTimeout';
  const title = `use \`wait.${name}\``;
  const given = argumentsOf(callOf(node));
  const [first, condition] = [given[0], given.at(hasChannel ? -2 : -1)];
  if (!first || !condition || first === condition) return undefined;
  if (
    isEndless &&
    timeout &&
    module.definitionOf(timeout) &&
    module.definitionOf(timeout)?.parent?.type !== 'const_spec'
  )
    return manual(title, 'the variable that holds the timeout would be left unused');
  const channel = hasChannel ? given.at(-1) : undefined;
  // With no context before, nothing could cancel the poll, and nothing may now.
  const context = channel
    ? `${qualifier(WAIT)}.ContextForChannel(${textOf(channel)})`
    : `${qualifier('context')}.Background()`;
  const last = given[given.indexOf(condition) - 1] as GoNode;
  const separator = node.file.text.slice(last.end, condition.start).includes('\n') ? `\n${indentOf(condition)}` : ' ';
  const edits = [
    splice(node.end - lastWord(node).length, node.end, name),
    ...(hasContext ? [] : [insertBefore(first, context), ...conditionEdits(condition)]),
    isEndless && timeout ? replace(timeout, String(isImmediate)) : insert(last.end, `,${separator}${isImmediate}`),
  ];
  if (channel) {
    const closing = edits.findIndex(({ start }) => start === condition.end);
    edits.push(splice(condition.end, channel.end, closing < 0 ? '' : (edits.splice(closing, 1)[0]?.text ?? '')));
  }
  const assumes = [
    isEndless === undefined && 'the timeout is never 0, which meant for ever',
    (timeout || channel || hasContext) &&
      knowsOldError(module) &&
      'nothing expects `wait.ErrWaitTimeout` from this poll',
  ];
  return fixOf(title, edits, assumes.filter(Boolean).join(', and that ') || undefined);
};
