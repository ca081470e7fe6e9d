import { groupOf } from '../../model/catalog.ts';
import { select } from '../../model/select.ts';
import { type Fields, stringAt } from '../../model/value.ts';
import { code } from '../../model/words.ts';
import type { Scope } from '../text/scope.ts';
import { readExtraArgs } from './kubeadm.ts';
import { readGates } from './settings.ts';

/** The program that reads each group of configuration. */
const READ_BY = new Map([
  ['kubelet.config.k8s.io', 'kubelet'],
  ['kubeproxy.config.k8s.io', 'kube-proxy'],
  ['kubescheduler.config.k8s.io', 'kube-scheduler'],
  ['componentconfig', 'kube-scheduler'],
  ['kubeadm.k8s.io', 'kubeadm'],
  ['apiserver.config.k8s.io', 'kube-apiserver'],
  ['apiserver.k8s.io', 'kube-apiserver'],
  ['audit.k8s.io', 'kube-apiserver'],
  ['kind.x-k8s.io', 'kind'],
]);

export const MENTIONS_CONFIG =
  /\.k8s\.io\/(?<=(?:\.config|kubeadm|audit|apiserver).{8})|componentconfig\/|kind"?: *"?(?:Config|Policy|EncryptionConfig)\b/;

/** The kind of a program's configuration, by which changes name it; nothing for any other value. */
export function configKind(value: Fields): string | undefined {
  const [apiVersion = 'v1', kind = ''] = [stringAt(value, 'apiVersion'), stringAt(value, 'kind')];
  const group = groupOf(apiVersion);
  if (group === 'audit.k8s.io') return kind === 'Policy' ? 'AuditPolicy' : undefined;
  if (kind === 'Policy' && (apiVersion === 'v1' || READ_BY.get(group) === 'kube-scheduler')) return 'SchedulerPolicy';
  if (apiVersion !== 'v1') return READ_BY.has(group) && kind ? kind : undefined;
  if (kind === 'EncryptionConfig') return 'EncryptionConfiguration';
  return ((kind === 'Config' || kind === '') && Array.isArray(value.users) && 'contexts' in value) ||
    (kind === 'Config' && 'users' in value)
    ? 'Kubeconfig'
    : undefined;
}

const REWRITTEN = { atMost: 'warning', because: 'kubeadm rewrites its own ConfigMap at each upgrade.' } as const;

/** The version, gates and flags of the configuration that owns the scope. */
export function readConfig(scope: Scope): void {
  const { value, path: base, object } = scope.owner;
  const name = stringAt(value, 'apiVersion') ?? 'v1';
  const program = READ_BY.get(groupOf(name));
  const path = [...base, 'apiVersion'];
  (object.name === 'kubeadm-config' ? scope.doubting(REWRITTEN) : scope).add([`config ${name}`, 'config'], {
    name,
    what: `${code(name)} ${value.kind ?? ''}`.trim(),
    at: { path, part: 'value' },
    rename: (to) => [{ op: 'set', path, value: to }],
  });
  if (program === 'kube-proxy' && typeof value.mode === 'string') {
    const at = { path: [...base, 'mode'], part: 'value' } as const;
    scope.add(['flag kube-proxy --proxy-mode'], { name: 'mode', what: '`mode`', at, value: value.mode });
  }
  if (program === 'kubeadm') readExtraArgs(value, base, scope);
  else if (program) readGates('gate', program, select(value, 'featureGates'), base, scope);
}
