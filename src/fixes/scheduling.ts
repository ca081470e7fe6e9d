import { namesLabel, nodeLabelUses } from '../kubernetes/node-labels.ts';
import type { Fixer } from '../model/change.ts';
import { type Edit, FIRST, remove } from '../model/draft.ts';
import { fieldsAt, isSet, stringAt, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';
import { fixOf, removeKey } from './edits.ts';

export const swapNodeLabel: Fixer<{ labels: Record<string, string>; assumes?: string }> = (
  subject,
  hit,
  { labels, assumes },
) => {
  const use = nodeLabelUses(subject).find(({ path }) => path === hit.path);
  const [old, successor] = Object.entries(labels).find(([, label]) => label === hit.suggestion) ?? [];
  if (!use || !old || !successor || !namesLabel(use.text, old)) return undefined;
  const { path, form, text } = use;
  const to = [...path.slice(0, -1), successor];
  const twin = form === 'key' ? valueAt(subject.value, ...to) : undefined;
  if (isSet(twin) && twin !== valueAt(subject.value, ...path)) return undefined;

  const swapped = text.replace(/[\w./-]+/g, (word) => (word === old ? successor : word));
  const keyEdit: Edit = isSet(twin) ? remove(...path) : { op: 'move', path, to };
  const caveat =
    assumes ??
    (subject.keys.includes('custom') ? 'this field selects nodes by their labels' : undefined) ??
    (subject.object.kind === 'PersistentVolume'
      ? 'the volume is not created yet, or the cluster allows this edit of its `nodeAffinity`'
      : undefined);
  // All at once: an old label beside the new one would pass for a choice between two kinds of node.
  const alike = nodeLabelUses(subject).filter((other) => other.form !== 'key' && other.text === text);
  const edits =
    form === 'key' ? [keyEdit] : alike.map((other): Edit => ({ op: 'set', path: other.path, value: swapped }));
  return fixOf(`use ${code(successor)}`, edits, caveat);
};

/** The old toleration stays, as nodes keep their old taints until someone removes them. */
export const addToleration: Fixer<{ taints: Record<string, string> }> = ({ value }, hit, { taints }) => {
  const old = fieldsAt(value, ...hit.path.slice(0, -1));
  const key = taints[String(old.key)];
  const path = [...hit.path.slice(0, -2), Number(hit.path.at(-2)) + 1];
  return {
    title: `also tolerate ${code(key)}`,
    applicability: 'unsafe',
    edits: [{ op: 'insert', path, value: { ...old, key } }],
    caveat: `the pod should run on nodes tainted ${code(key)}`,
  };
};

export const criticalPriority: Fixer<unknown> = ({ value, object }, hit) => {
  const existing = stringAt(value, 'spec', 'priorityClassName');
  const name = existing || (object.kind === 'DaemonSet' ? 'system-node-critical' : 'system-cluster-critical');
  return {
    title: existing ? 'remove the annotation' : `set the priority class ${code(name)}`,
    applicability: 'unsafe',
    edits: [{ op: 'set', path: ['spec', 'priorityClassName'], value: name, after: FIRST }, removeKey(value, hit.path)],
    caveat: existing
      ? `the priority class ${code(name)} is the one meant`
      : 'the pod may preempt others, and its namespace has quota for that class',
  };
};
