import type { Hit, Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { stringAt, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

/** An Environment's own `preStop` hook on the function container, which is merged with Fission's `sleep`. */
export const clashingPreStop: Rule = ({ value, object }) => {
  if (!(Number(valueAt(value, 'spec', 'terminationGracePeriod')) > 0)) return [];
  const named = stringAt(value, 'spec', 'runtime', 'container', 'name');
  const inPodSpec = select(value, 'spec.runtime.podspec.containers.*').filter((one) =>
    [object.name, named].includes(stringAt(one.value, 'name') ?? ''),
  );
  return [...select(value, 'spec.runtime.container'), ...inPodSpec].flatMap(({ path, value: container }) =>
    select(container, 'lifecycle.preStop.exec|httpGet|tcpSocket').map(
      (hook): Hit => ({ path: [...path, ...hook.path], what: `a \`preStop\` hook with ${code(hook.path.at(-1))}` }),
    ),
  );
};
