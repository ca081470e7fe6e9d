import type { Edit } from '../../model/draft.ts';
import { select, walk } from '../../model/select.ts';
import { PLACEHOLDER } from '../../model/term.ts';
import { childrenOf, isFields, type Path, stringAt, valueAt } from '../../model/value.ts';
import { addFlags, type Flag, valuesOf } from '../commands/flags.ts';
import { readScript } from '../commands/scripts.ts';
import { formatOf } from '../text/formats.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import { readKubeadmSettings } from './settings.ts';

const EXTRA_ARGS: Readonly<Record<string, string[]>> = {
  'kube-apiserver': ['apiServer.extraArgs', 'apiServerExtraArgs'],
  'kube-controller-manager': ['controllerManager.extraArgs', 'controllerManagerExtraArgs'],
  'kube-scheduler': ['scheduler.extraArgs', 'schedulerExtraArgs'],
  kubelet: ['nodeRegistration.kubeletExtraArgs'],
};

/** An entry of a mapping, or from v1beta4 an item with `name` and `value`. */
function flagOf(owner: string, base: Path, key: string | number, item: unknown): Flag {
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
      const flags = childrenOf(value)
        .map(([key, item]) => flagOf(command, [...base, ...path], key, item))
        .filter(({ name }) => /^[\w.-]+$/.test(name));
      const call = {
        command,
        flags: valuesOf(flags),
        operands: [],
        hasDashes: false,
        operandsBeforeFlag: 0,
        isWhole: false,
      };
      addFlags(flags, call, scope);
    }
  }
}

/** Cluster API's kubeadm objects hold configurations, commands and files, at a depth that depends on the kind. */
export function readBootstrap(scope: Scope): void {
  const { value, path: base } = scope.owner;
  walk(value.spec, [...base, 'spec'], (child, path) => {
    const [holder, key] = [String(path.at(-2)), String(path.at(-1))];
    if (/^(?:cluster|init|join)Configuration$/.test(key)) readExtraArgs(child, path, scope);
    else if (/KubeadmCommands$/.test(holder) && typeof child === 'string')
      readScript(new Passage(child, path), scope, '');
    else if (holder === 'files' && isFields(child) && typeof child.content === 'string' && !child.encoding) {
      const [name, passage] = [String(child.path), new Passage(child.content, [...path, 'content'])];
      const kind = formatOf(name, passage.text);
      if (kind) scope.readAs(kind, passage, name);
      else scope.embed(passage);
    } else return true;
    return false;
  });
}
