import type { Fixer } from '../../model/change.ts';
import type { Splice } from '../../model/draft.ts';
import { CONTROLLER_RUNTIME, type GoNode, type GoSource, qualifier } from '../../model/go.ts';
import { calleeOf, chainedCall, field, lastWord, targetsOf, textOf } from '../../model/go-tree.ts';
import { fixOf } from '../edits.ts';
import { insert, reachOf, replace } from './edits.ts';

type Suggestion = { method: GoNode; returned: GoNode[] } | { call: GoNode };

function signatureEdit(result: GoNode): Splice {
  const warnings = `${qualifier(`${CONTROLLER_RUNTIME}/webhook/admission`)}.Warnings`;
  const [first] = result.type === 'parameter_list' ? result.children : [];
  if (!first) return replace(result, `(${warnings}, error)`);
  return insert(first.start, `${field(first, 'name') ? '_ ' : ''}${warnings}, `);
}

function callEdits(call: GoNode): Splice[] {
  const [target] = targetsOf(call) ?? [];
  if (target && !field(target.parent, 'type')) return [insert(target.start, '_, ')];
  const outer =
    call.parent?.type === 'argument_list' && call.parent.children.length === 1 ? call.parent.parent : undefined;
  // Gomega would take the warnings for the value to match.
  if (outer && lastWord(calleeOf(outer)) === 'Expect' && chainedCall(outer)) return [insert(outer.end, '.Error()')];
  const error = /\berr\b/.test(textOf(call)) ? 'failure' : 'err';
  return [insert(call.start, `func() error { _, ${error} := `), insert(call.end, `; return ${error} }()`)];
}

export const addWarnings: Fixer<unknown, GoSource> = ({ value: { module } }, hit) => {
  const found = hit.suggestion as Suggestion;
  if ('call' in found) return fixOf('pass over the warnings', callEdits(found.call), reachOf(module));
  const result = field(found.method, 'result') as GoNode;
  const edits = [signatureEdit(result), ...found.returned.map(({ start }) => insert(start, 'nil, '))];
  return fixOf('return `admission.Warnings` too', edits, reachOf(module));
};
