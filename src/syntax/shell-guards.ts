import { forEachChild, type SyntaxNode } from 'unbash';
import type { ShellCommand } from '../model/parsers.ts';

type Commands = ReadonlyMap<SyntaxNode, ShellCommand>;

/** By the names that scripts give to the functions that end them. */
const GIVES_UP =
  /^(?:exit|return|false|kill)$|(?:^|[_:.-])(?:die|fail(?:ed|ure)?|fatal|abort|bail|panic|err(?:or)?|exit)(?:$|[_:.-])/i;

function commandsIn(node: SyntaxNode | undefined, commands: Commands, found: ShellCommand[] = []): ShellCommand[] {
  if (!node) return found;
  const command = commands.get(node);
  if (command) found.push(command);
  // The status of a substitution counts only in a bare assignment.
  if (!command?.words.length && node.type !== 'TestCommand')
    forEachChild(node, (child) => void commandsIn(child, commands, found));
  return found;
}

/** Whether a branch ends the script, or only notes the failure for later, as `|| failed=1` does. */
function givesUp(branch: SyntaxNode | undefined, commands: Commands): boolean {
  const run = commandsIn(branch, commands);
  const ends = ({ words: [name, status] }: ShellCommand): boolean =>
    GIVES_UP.test(name?.text ?? '') && status?.text !== '0';
  const isNote =
    branch?.type === 'Command' &&
    !branch.name &&
    branch.prefix.some((one) => one.type === 'Assignment' && /=(?:\$\?|1|true)$|\+\s*1/.test(one.text));
  return isNote || run.some(ends);
}

function isNegated(node: SyntaxNode | undefined): boolean {
  if (node?.type === 'CompoundList') return isNegated(node.commands.at(-1)?.command);
  return node?.type === 'Pipeline' && node.prefixes.some(({ type }) => type === 'Negation');
}

/** Notes which of a node's commands may fail with no harm to the script, and which run only after others succeed. */
export function markGuards(node: SyntaxNode, commands: Commands): void {
  const guard = (test: SyntaxNode): void => {
    for (const command of commandsIn(test, commands)) command.isGuarded = true;
  };
  const depend = (branch: SyntaxNode | undefined, test: SyntaxNode): void => {
    const conditions = commandsIn(test, commands);
    for (const command of commandsIn(branch, commands)) command.conditions.push(...conditions);
  };
  if (node.type === 'If') {
    for (const { clause, then } of [node, ...node.elif]) {
      const [onSuccess, onFailure] = isNegated(clause) ? [node.else, then] : [then, node.else];
      if (!givesUp(onFailure, commands)) guard(clause);
      depend(onSuccess, clause);
    }
  } else if (node.type === 'AndOr') {
    for (const [index, test] of node.commands.entries()) {
      const fallback = node.operators.indexOf('||', index);
      if (fallback >= 0 && !givesUp(node.commands[fallback + 1], commands)) guard(test);
      if (node.operators[index] === '&&') depend(node.commands[index + 1], test);
    }
  }
}
