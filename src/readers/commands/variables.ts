import { COMPONENTS } from '../../model/programs.ts';
import type { Scope } from '../text/scope.ts';
import type { Argument } from './arguments.ts';
import { readCall } from './call.ts';

const PREFIXES: readonly [RegExp, string][] = [
  [/^(?:\w+_)?KUBELET(?:_|$)/, 'kubelet'],
  [/^KUBE_?API(?:_?SERVER)?_|^KUBE_(?:ADMISSION_CONTROL|ETCD_SERVERS|SERVICE_ADDRESSES)$/, 'kube-apiserver'],
  [/^KUBE_CONTROLLER_?MANAGER_/, 'kube-controller-manager'],
  [/^KUBE_SCHEDULER_/, 'kube-scheduler'],
  [/^KUBE_?PROXY_/, 'kube-proxy'],
];

/** The component that a variable such as `KUBELET_EXTRA_ARGS` is for, or else the one that its file is named for. */
export function componentOf(variable: string, file = ''): string | undefined {
  const own = /([^/]*(?:\.service\.d\/[^/]*)?)$/.exec(file)?.[1] ?? '';
  const isNamedFor = (component: string): boolean => new RegExp(`^${component}(?:$|\\.)`).test(own);
  // The RPMs keep `KUBELET_PORT`, which is a flag of the API server, in a file named `apiserver`.
  const packaged = /^KUBE_|^KUBELET_PORT$/.test(variable)
    ? COMPONENTS.find((name) => name === `kube-${own}`)
    : undefined;
  const prefixed = PREFIXES.find(([prefix]) => prefix.test(variable))?.[1];
  return (variable === 'KUBELET_PORT' ? packaged : undefined) ?? prefixed ?? packaged ?? COMPONENTS.find(isNamedFor);
}

/** Reads a variable's words as some of a component's flags, if they are flags. */
export function readFragment(component: string | undefined, words: readonly Argument[], scope: Scope): boolean {
  const isFlags = component !== undefined && words.some(({ text }) => /^--\w/.test(text.text));
  if (isFlags) readCall(component, words, scope);
  return isFlags;
}
