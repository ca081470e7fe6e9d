import type { Release } from './release.ts';

export const COMPONENTS: readonly string[] = [
  'kube-apiserver',
  'kube-controller-manager',
  'kube-scheduler',
  'kube-proxy',
  'kubelet',
];
/** The programs with subcommands. */
export const TOOLS: readonly string[] = ['kubectl', 'kubeadm'];

/** What Kubernetes' own programs take. A key is `flag kubectl get --export`, `command kubectl get` or `gate Name`. */
export interface Programs {
  /** The releases whose binaries were asked. */
  measured(): readonly Release[];
  /** The releases that are known to have it; nothing if the name itself is unknown. */
  releasesWith(key: string): readonly Release[] | undefined;
  takesValue(flagKey: string): boolean;
  /** The full name of `-n`, or of a subcommand's alias, under `kubectl` or `kubectl get`. */
  longName(owner: string, short: string): string | undefined;
  /** What follows the prefix in each key that starts with it. */
  namesUnder(prefix: string): string[];
}
