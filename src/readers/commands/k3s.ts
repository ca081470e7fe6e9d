import { COMPONENTS } from '../../model/programs.ts';
import { type Path, valueAt } from '../../model/value.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import { type Argument, argumentsOfList } from './arguments.ts';
import { addSomeFlags } from './call.ts';
import type { Flag } from './flags.ts';

/** `name=value`, as k3s and RKE2 take a component's flag. k3d adds the nodes after an `@`. */
function flagsOf(owner: string, setting: Passage, remove: Flag['remove']): Flag[] {
  const match = /^-*([\w.]+(?:-[\w.]+)*)(?:[+-]?=(.*?))?(?:@(?:server|agent|all)\S*)?$/ds.exec(setting.text);
  const [, name, value] = match?.indices ?? [];
  if (!name) return [];
  return [
    {
      owner,
      name: setting.text.slice(...name).replaceAll('_', '-'),
      at: setting.place(...name),
      value: value && setting.slice(...value),
      rename: (to) => setting.splice(...name, to),
      remove,
    },
  ];
}

/** `--kubelet-arg` and its like, whether k3s is given them or its installer. */
export function readK3sArguments(words: readonly Argument[], scope: Scope): void {
  for (const owner of COMPONENTS) {
    const option = `--${owner}-arg`;
    const flags = words.flatMap((word, index) => {
      const next = words[index + 1];
      // There it is the value of one of k3d's own flags.
      const isValue = /^--k3s-.*arg$/.test(words[index - 1]?.text.text ?? '');
      if (word.text.text === option && next) return flagsOf(owner, next.text, () => word.remove(next));
      if (!word.text.text.startsWith(`${option}=`)) return [];
      return flagsOf(owner, word.text.slice(option.length + 1), isValue ? undefined : () => word.remove());
    });
    addSomeFlags(owner, flags, scope);
  }
}

/** The same options in `config.yaml`. */
export function readK3sConfig(config: unknown, base: Path, scope: Scope): void {
  for (const owner of COMPONENTS) {
    const [value, path] = [valueAt(config, `${owner}-arg`), [...base, `${owner}-arg`]];
    const flags = Array.isArray(value)
      ? argumentsOfList(value, path).flatMap((item) => flagsOf(owner, item.text, () => item.remove()))
      : flagsOf(owner, new Passage(typeof value === 'string' ? value : '', path), undefined);
    addSomeFlags(owner, flags, scope);
  }
}
