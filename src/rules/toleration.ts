import type { Rule } from '../model/change.ts';
import { type Selected, select, walk } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { listAt, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

export interface TolerationParams {
  /** Old taint to new. */
  taints: Record<string, string>;
}

function tolerationLists({ value, keys }: Subject): Selected[] {
  if (!keys.includes('custom')) return select(value, 'spec.tolerations', 'scheduling.tolerations');
  const lists: Selected[] = [];
  walk(value.spec, ['spec'], (child, path) => {
    if (path.at(-1) === 'tolerations') lists.push({ path, value: child });
    // A pod template is a subject of its own.
    return listAt(child, 'spec', 'containers').length === 0;
  });
  return lists;
}

/** A toleration of an old taint, in a list that does not tolerate the new one. */
export const toleration: Rule<TolerationParams> = (subject, { taints }) =>
  tolerationLists(subject).flatMap(({ path, value }) => {
    const tolerations = listAt(value);
    return tolerations.flatMap((old, index) => {
      const key = String(valueAt(old, 'key'));
      const successor = Object.hasOwn(taints, key) ? taints[key] : undefined;
      const covers = (other: unknown): boolean => {
        const [otherKey, effect] = [valueAt(other, 'key'), valueAt(other, 'effect')];
        const matchesKey = otherKey === successor || (!otherKey && valueAt(other, 'operator') === 'Exists');
        return matchesKey && (!effect || effect === (valueAt(old, 'effect') || effect));
      };
      if (!successor || tolerations.some(covers)) return [];
      const advice = `Also tolerate ${code(successor)}.`;
      return [
        { path: [...path, index, 'key'], part: 'value' as const, what: `a toleration of ${code(key)} alone`, advice },
      ];
    });
  });
