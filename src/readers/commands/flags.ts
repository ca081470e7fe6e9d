import type { Edit } from '../../model/draft.ts';
import { COMPONENTS } from '../../model/programs.ts';
import { type Call, PLACEHOLDER, type Term } from '../../model/term.ts';
import { code } from '../../model/words.ts';
import type { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import { CONTAINER } from './dialects.ts';

/** A flag as a command line or kubeadm's `extraArgs` has it. */
export interface Flag extends Pick<Term, 'name' | 'at' | 'rename' | 'assign' | 'remove'> {
  /** The program or subcommand that defines it. */
  owner: string;
  /** Absent if it is given bare. */
  value?: Passage | undefined;
}

/** Flags that take a list, with the kind of term that each item is. */
const LISTS = new Map([
  ['feature-gates', 'gate'],
  ['enable-admission-plugins', 'admission'],
  ['disable-admission-plugins', 'admission'],
  ['admission-control', 'admission'],
  ['runtime-config', 'switch'],
  ['node-labels', 'node-label'],
]);
const NOUNS: Readonly<Record<string, string>> = {
  gate: 'feature gate',
  'kubeadm-gate': 'kubeadm feature gate',
  admission: 'admission plugin',
  switch: '`--runtime-config` key',
  'node-label': '`--node-labels` label',
};
const NAMES_A_FILE =
  /^(?:config|(?:experimental-)?encryption-provider-config|audit-policy-file|admission-control-config-file)$/;

export function literal(text: string): string | undefined {
  return text.includes(PLACEHOLDER) ? undefined : text;
}

export function valuesOf(flags: readonly Flag[]): Call['flags'] {
  return new Map(flags.map(({ name, value }) => [name, literal(value?.text ?? '')]));
}

export function addItem(kind: string, program: string, term: Omit<Term, 'what'>, scope: Scope): void {
  const key = `${kind} ${term.name}`;
  const keys = program === CONTAINER ? [`${key} of ${program}`] : [key, `${key} of ${program}`, kind];
  scope.add(keys, { ...term, what: `${NOUNS[kind]} ${code(term.name)}` }, program);
}

export function unknownValue(what: string, scope: Scope, at: Term['at']): void {
  const remedy = 'check the command line as it runs, with its variables filled in';
  scope.gap(at, {
    what,
    reason: 'it is filled in from a variable, which may hold flags or gates',
    remedy,
    blocking: false,
  });
}

function itemKind({ owner, name }: Flag): string | undefined {
  if (owner.startsWith('kubeadm') && name === 'feature-gates') return 'kubeadm-gate';
  return COMPONENTS.includes(owner) || owner === CONTAINER ? LISTS.get(name) : undefined;
}

function readItems(kind: string, { name, owner, remove }: Flag, list: Passage, call: Call, scope: Scope): void {
  const items = [...list.text.matchAll(/[^,\s][^,]*/g)];
  for (const [position, { 0: item, index: start }] of items.entries()) {
    // From 1.31 a gate may name its component first.
    const [, prefix = '', key = '', value] = /^((?:kube)?:)?([^=]*?)\s*(?:=\s*(.*?))?\s*$/s.exec(item) ?? [];
    const at = list.place(start + prefix.length, start + prefix.length + key.length);
    const removeItem = (): Edit[] | undefined => {
      if (items.length === 1) return remove?.();
      const previous = items[position - 1];
      const [from, to] = previous
        ? [previous.index + previous[0].length, start + item.length]
        : [start, items[1]?.index];
      return list.splice(from, to ?? start, '');
    };
    const implied = kind === 'admission' ? String(!name.startsWith('disable')) : 'true';
    if (!literal(key)) unknownValue(`${owner} ${code(`--${name}`)}`, scope, at);
    else addItem(kind, owner, { name: key, at, value: literal(value ?? implied), call, remove: removeItem }, scope);
  }
}

/** Adds a term for each flag, and for each gate, plugin or API that one lists. */
export function addFlags(flags: readonly Flag[], call: Call, scope: Scope): void {
  for (const flag of flags) {
    const { owner, value, ...term } = flag;
    const what = `${call.command} flag ${code(`--${flag.name}`)}`;
    const inValue = value && ((start: number, end: number) => value.place(start, end));
    const keys = [
      `flag ${owner} --${flag.name}`,
      `flag --${flag.name} of ${owner.split(' ')[0]}`,
      ...(owner.startsWith('kube') ? ['flag'] : []),
    ];
    scope.add(
      keys,
      { ...term, what, call, value: literal(value?.text ?? ''), outline: value?.text, inValue },
      call.command,
    );
    const kind = itemKind(flag);
    if (kind && value) readItems(kind, flag, value, call, scope);
    if (NAMES_A_FILE.test(flag.name) && /^kube(?!ctl)/.test(owner)) {
      const reason = 'a flag names a file, which is read only if it is among the inputs';
      scope.gap(flag.at, { what, reason, remedy: 'give that file too', blocking: false });
    }
  }
}
