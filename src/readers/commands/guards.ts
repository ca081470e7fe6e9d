import type { ShellCommand } from '../../model/parsers.ts';
import type { Scope } from '../text/scope.ts';

const GUARDED = {
  atMost: 'warning',
  because: 'The script goes on if this call fails, which it then always will.',
} as const;
const ASKED_FIRST = { atMost: 'warning', because: 'The script first asks whether the cluster has it.' } as const;

/** A call that the script expects to fail on some clusters breaks nothing by failing. */
export function underGuards({ isGuarded, conditions }: ShellCommand, scope: Scope): Scope {
  if (isGuarded) return scope.doubting(GUARDED);
  const asked = conditions.filter((one) => one.isGuarded).flatMap(({ words }) => words.map(({ text }) => text));
  const resourceOf = (word = ''): string => word.replace(/\/.*/, '');
  const isAsked = (operand?: string): boolean =>
    asked.some((word) => /^api-(?:resources|versions)$/.test(word) || resourceOf(word) === resourceOf(operand));
  return scope.doubting(ASKED_FIRST, (keys, term) => keys.includes('first operand') && isAsked(term?.value));
}
