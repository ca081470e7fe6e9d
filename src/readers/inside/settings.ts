import { type Selected, select } from '../../model/select.ts';
import { childrenOf, type Path, stringAt } from '../../model/value.ts';
import { addItem } from '../commands/flags.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';

/** Adds a term of this kind for each entry of the `featureGates` tables, which were selected from `base`. */
export function readGates(kind: string, program: string, tables: readonly Selected[], base: Path, scope: Scope): void {
  for (const table of tables) {
    for (const [gate, setting] of childrenOf(table.value)) {
      const path = [...base, ...table.path, gate];
      if (typeof gate !== 'string' || !/^\w+$/.test(gate)) continue;
      const term = { name: gate, at: { path }, value: /^(?:true|false)$/.exec(String(setting))?.[0] };
      addItem(kind, program, { ...term, remove: () => [{ op: 'remove', path }] }, scope);
    }
  }
}

/** The gates and the runtime's socket in one of kubeadm's configurations, at `base`. */
export function readKubeadmSettings(config: unknown, base: Path, scope: Scope): void {
  readGates('kubeadm-gate', 'kubeadm', select(config, 'featureGates'), base, scope);
  readGates('gate', 'kubeadm', select(config, 'kubeletConfiguration.baseConfig.featureGates'), base, scope);
  for (const holder of [['nodeRegistration'], []]) {
    const value = stringAt(config, ...holder, 'criSocket');
    if (value === undefined) continue;
    const socket = new Passage(value, [...base, ...holder, 'criSocket']);
    const term = { name: 'criSocket', what: '`criSocket`', at: socket.place(), value };
    scope.add(['flag --cri-socket of kubeadm'], term);
  }
}
