import { namesLabel, nodeLabelUses } from '../kubernetes/node-labels.ts';
import type { Hit, Rule } from '../model/change.ts';
import { code } from '../model/words.ts';

export interface NodeLabelParams {
  /** Old label to new. */
  labels: Record<string, string>;
  /** Why swapping the label needs a person's judgement, if it does. */
  assumes?: string;
}

/** A selector, affinity or topology key that names an old node label. */
export const nodeLabel: Rule<NodeLabelParams> = (subject, { labels }) => {
  const uses = nodeLabelUses(subject);
  return uses.flatMap(({ path, form, text }) =>
    Object.entries(labels).flatMap(([old, successor]): Hit[] => {
      if (!namesLabel(text, old) || namesLabel(text, successor)) return [];
      const what = `node label ${code(old)}`;
      const part = form === 'key' ? 'key' : 'value';
      // `key: old` beside `key: new` in another term: the object is written for both kinds of node.
      const isPaired =
        form !== 'key' &&
        uses.some((other) => other.form !== 'key' && other.text === successor && other.path.length === path.length);
      if (!isPaired) return [{ path, part, what, advice: `Use ${code(successor)}.`, suggestion: successor }];
      // The API server warns of the label even so, but knows nothing of custom resources.
      const advice = `${code(successor)} is named as well, so remove this once every node has that.`;
      return subject.keys.includes('custom') ? [] : [{ path, part, what, advice, atMost: 'warning' }];
    }),
  );
};
