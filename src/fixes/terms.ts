import type { Fix, Fixer } from '../model/change.ts';
import type { Edit } from '../model/draft.ts';
import type { Release } from '../model/release.ts';
import type { Term } from '../model/term.ts';
import { code, pattern } from '../model/words.ts';
import { fixOf, manual } from './edits.ts';

export interface TermFixParams {
  /** The name that does the same. */
  renamed?: string;
  /** By a regular expression for the old value, the new one. */
  values?: Record<string, string>;
  /** A regular expression for the values with which leaving it out changes nothing. */
  idle?: string;
  /** It is idle only if the command line does not set this flag to false. */
  idleUnlessOff?: string;
  /** Makes the fix unsafe. */
  assumes?: string;
}

function ifEditable(title: string, parts: (Edit[] | undefined)[], assumes?: string, since?: Release): Fix | undefined {
  if (!parts.every((edits) => edits !== undefined)) return undefined;
  return { ...fixOf(title, parts.flat(), assumes), since };
}

/** Renames a term, gives it another value, or takes it out. */
export const editTerm: Fixer<TermFixParams, Term> = (
  { value: term },
  _,
  { renamed, values, idle, idleUnlessOff, assumes },
) => {
  const { name, value, call } = term;
  const fits = (expression: string): boolean =>
    value === undefined ? expression === '' : pattern(expression).test(value);
  if (idle !== undefined) {
    const other = idleUnlessOff && call?.flags.has(idleUnlessOff) ? call.flags.get(idleUnlessOff) : 'true';
    const unseen =
      idleUnlessOff && !call?.isWhole ? `${code(`--${idleUnlessOff}=false`)} is not set elsewhere` : undefined;
    const isIdle = fits(idle) && (other === '' || other === 'true');
    return isIdle ? ifEditable(`remove ${code(name)}`, [term.remove?.()], assumes ?? unseen) : undefined;
  }
  const next = Object.entries(values ?? {}).find(([old]) => fits(old))?.[1];
  // With both names set, which one wins depends on their order.
  if ((values && next === undefined) || (renamed && call?.flags.has(renamed))) return undefined;
  const parts = [...(next === undefined ? [] : [term.assign?.(next)]), ...(renamed ? [term.rename?.(renamed)] : [])];
  return ifEditable(`write ${code(next === undefined ? renamed : `${renamed ?? name}=${next}`)}`, parts, assumes);
};

export const dropGate: Fixer<{ preset?: { value: string; since: Release } }, Term> = (
  { value: term },
  _,
  { preset },
) => {
  const title = `remove ${code(term.name)}`;
  if (preset && term.value?.toLowerCase() === preset.value)
    return ifEditable(title, [term.remove?.()], undefined, preset.since);
  return ifEditable(title, [term.remove?.()], 'nothing depends on the value that it is set to');
};

/** Writes the name that the rule suggests. */
export const renameTerm: Fixer<{ assumes?: string }, Term> = ({ value: term }, { suggestion }, { assumes }) =>
  typeof suggestion === 'string'
    ? ifEditable(`write ${code(suggestion)}`, [term.rename?.(suggestion)], assumes ?? term.assumes)
    : undefined;

export const addDashes: Fixer<unknown, Term> = ({ value: { call } }, { suggestion }) => {
  const first = Number(suggestion);
  // kubectl takes a flag after the command for its own.
  if (!call || call.operandsBeforeFlag > first) return undefined;
  return ifEditable('put `--` before the command', [call.operands[first]?.precede?.('--')]);
};

/** `forward` takes the same zone and addresses as `proxy`, but other options, and once only in a server block. */
export const forwardPlugin: Fixer<unknown, Term> = ({ value: { value = '', beside = [], rename } }) => {
  const title = 'use `forward`';
  const obstacle = value.includes(' { ')
    ? 'the two plugins have different options'
    : beside.some((name) => name === 'proxy' || name === 'forward') && 'each zone then needs a server block of its own';
  return obstacle ? manual(title, obstacle) : ifEditable(title, [rename?.('forward')]);
};

export const keepFirstValue: Fixer<unknown, Term> = ({ value: { value = '', assign } }) =>
  ifEditable('keep only the first', [assign?.(value.split(' ')[0] ?? '')]);
