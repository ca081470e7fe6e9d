import type { Fixer } from '../../model/change.ts';
import type { GoNode, GoSource } from '../../model/go.ts';
import { field } from '../../model/go-tree.ts';
import { fixOf } from '../edits.ts';
import { addContextParameter, contextAt, contextName, insertArgument, reachOf } from './edits.ts';

type Suggestion = { signatures: GoNode[] } | { call: GoNode; within: GoNode | undefined };

export const addContext: Fixer<unknown, GoSource> = ({ value: { module } }, hit) => {
  const found = hit.suggestion as Suggestion;
  if ('signatures' in found) {
    const edits = found.signatures.map((func) => addContextParameter(func));
    return edits.length > 0 ? fixOf('add the context parameter', edits, reachOf(module)) : undefined;
  }
  const { call, within } = found;
  const gainsOne = within && contextName(within) === 'ctx' && field(field(within, 'parameters')?.children[0], 'name');
  return fixOf(
    'pass a context',
    [insertArgument(call, 0, gainsOne ? 'ctx' : contextAt(call, module))],
    reachOf(module),
  );
};
