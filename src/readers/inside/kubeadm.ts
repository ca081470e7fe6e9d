import type { Edit } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { PLACEHOLDER } from '../../model/term.ts';
import { childrenOf, type Path, stringAt, valueAt } from '../../model/value.ts';
import { addSomeFlags } from '../commands/call.ts';
import type { Flag } from '../commands/flags.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import { readGates, readKubeadmSettings } from './settings.ts';

const EXTRA_ARGS: Readonly<Record<string, string[]>> = {
  'kube-apiserver': ['apiServer.extraArgs', 'apiServerExtraArgs'],
  'kube-controller-manager': ['controllerManager.extraArgs', 'controllerManagerExtraArgs'],
  'kube-scheduler': ['scheduler.extraArgs', 'schedulerExtraArgs'],
  kubelet: ['nodeRegistration.kubeletExtraArgs'],
};

/** An entry of a mapping, or from v1beta4 an item with `name` and `value`. */
export function flagOf(owner: string, base: Path, key: string | number, item: unknown): Flag {
  const path = [...base, key];
  const isItem = typeof key === 'number';
  const [namePath, valuePath] = isItem
    ? [
        [...path, 'name'],
        [...path, 'value'],
      ]
    : [path, path];
  const value = isItem ? valueAt(item, 'value') : item;
  return {
    owner,
    name: (isItem ? (stringAt(item, 'name') ?? '') : key).replaceAll('_', '-'),
    at: { path: namePath, part: isItem ? 'value' : 'key' },
    value: new Passage(
      String(value ?? '').replace(/\$\{[^}]*\}|\{\{.*?\}\}/g, (tag) => PLACEHOLDER.repeat(tag.length)),
      valuePath,
    ),
    rename: (to): Edit[] => [
      isItem ? { op: 'set', path: namePath, value: to } : { op: 'move', path, to: [...base, to] },
    ],
    assign: (to) => [{ op: 'set', path: valuePath, value: to }],
    remove: () => [{ op: 'remove', path }],
  };
}

/** The flags that one of kubeadm's configurations, at `base`, passes on, and its own settings. */
export function readExtraArgs(config: unknown, base: Path, scope: Scope): void {
  readKubeadmSettings(config, base, scope);
  for (const [command, patterns] of Object.entries(EXTRA_ARGS)) {
    for (const { path, value } of select(config, ...patterns)) {
      const flags = childrenOf(value).map(([key, item]) => flagOf(command, [...base, ...path], key, item));
      addSomeFlags(command, flags, scope);
    }
  }
}

/** The component whose flags a mapping or list at this path holds. */
export function componentAt(path: Path): string | undefined {
  const dotted = path.join('.');
  return Object.keys(EXTRA_ARGS).find((name) => EXTRA_ARGS[name]?.some((pattern) => dotted.endsWith(`.${pattern}`)));
}

/** kind lets a patch leave out its `apiVersion`. */
export const KUBEADM_PATCH = /^kind: *["']?(?:Cluster|Init|Join|Kubelet|KubeProxy)Configuration\b/m;
const GATES_OF: Readonly<Record<string, string>> = {
  KubeletConfiguration: 'kubelet',
  KubeProxyConfiguration: 'kube-proxy',
};

export function readPatch(scope: Scope): void {
  const { value: patch, path: base } = scope.owner;
  const program = GATES_OF[String(patch.kind)];
  if (program) readGates('gate', program, select(patch, 'featureGates'), base, scope);
  else readExtraArgs(patch, base, scope);
}

export function readKindPatches(scope: Scope): void {
  const { value: cluster, path: base } = scope.owner;
  const patches = ['kubeadmConfigPatches.*', 'kubeadmConfigPatchesJSON6902.*.patch'];
  for (const { path, value } of select(cluster, ...patches, ...patches.map((patch) => `nodes.*.${patch}`)))
    if (typeof value === 'string') scope.embed(new Passage(value, [...base, ...path]));
}
