import type { Hit, Rule } from '../model/change.ts';
import type { Call, Term } from '../model/term.ts';
import { code, enumerate, pattern } from '../model/words.ts';

/** Each string is a regular expression. */
export interface TermParams {
  /** What the name must match. */
  named?: string;
  /** A name that must not be among those around it. */
  notWith?: string;
  /** What the value must match. */
  matches?: string;
  unless?: string;
  /** May hold `{what}`, and `{match}` where the part that matches cannot be a secret. */
  what?: string;
  /** What the command with its operands must match. */
  command?: string;
  /** Flags that the command line must have one of, with their values. */
  beside?: Record<string, string>;
  /** Flags that it must have none of. */
  notBeside?: Record<string, string>;
  /** Flags that it must lack at least one of. They are `{lacks}` in `what`. */
  lacks?: string[];
}

function hasFlag(call: Call | undefined, flags: Record<string, string>): boolean {
  return Object.entries(flags).some(
    ([name, value]) => call?.flags.has(name) && pattern(value).test(call.flags.get(name) ?? ''),
  );
}

function fitsCall({ call }: Term, { command, beside, notBeside }: TermParams): boolean {
  const words = (): string => [call?.command, ...(call?.operands.map(({ value }) => value) ?? [])].join(' ');
  return (
    (!command || pattern(command).test(words())) &&
    (!beside || hasFlag(call, beside)) &&
    !hasFlag(call, notBeside ?? {})
  );
}

/** A flag, command, directive or other name that is used at all, or used in a certain way. */
export const term: Rule<TermParams | undefined, Term> = ({ value: found }, params = {}) => {
  const { matches, unless, lacks, what = '{what}' } = params;
  const { name, value, call, beside } = found;
  if (!pattern(params.named ?? '').test(name) || beside?.includes(params.notWith ?? '')) return [];
  if (value === undefined && (matches ?? unless)) return [];
  const match = matches === undefined ? undefined : pattern(matches).exec(value ?? '');
  const missing = lacks?.filter((name) => call?.isWhole && !call.flags.has(name));
  if (
    match === null ||
    missing?.length === 0 ||
    (unless && pattern(unless).test(value ?? '')) ||
    !fitsCall(found, params)
  )
    return [];
  const isShown = match && match[0] !== '' && what.includes('{match}');
  const parts = {
    what: found.what,
    match: code(match?.[0]),
    lacks: enumerate(missing?.map((name) => code(`--${name}`)) ?? []),
  };
  return [
    {
      ...((isShown && found.inValue?.(match.index, match.index + match[0].length)) || found.at),
      what: what.replace(/\{(what|match|lacks)\}/g, (_, name: keyof typeof parts) => parts[name]),
    },
  ];
};

/** `kubectl exec POD COMMAND`. */
export const execWithoutDashes: Rule<undefined, Term> = ({ value: { call, at } }): Hit[] => {
  const named = call?.flags.has('filename') || call?.flags.has('pod') ? 0 : 1;
  const first = call?.operands[named]?.value;
  if (!call || call.hasDashes || first === undefined) return [];
  // A variable may hold the dashes, or flags.
  const isSure = /^[\w./]/.test(first) && call.isWhole;
  return isSure ? [{ ...at, what: '`kubectl exec` with no `--` before the command', suggestion: named }] : [];
};
