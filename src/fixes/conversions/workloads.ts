import { type Edit, remove } from '../../model/draft.ts';
import { type Fields, fieldsAt, isEmpty, isSet, valueAt } from '../../model/value.ts';
import { code, enumerate } from '../../model/words.ts';
import { above, fillIn } from '../edits.ts';
import type { Conversion } from './conversion.ts';

/** How extensions/v1beta1 said "no limit". */
const MAX_INT32 = 2147483647;

/** The defaults that apps/v1 changed. Measured by storing objects on 1.17 and reading them back. */
const OLD_DEFAULTS: Readonly<Record<string, Fields>> = {
  'extensions/v1beta1 Deployment': {
    progressDeadlineSeconds: MAX_INT32,
    revisionHistoryLimit: MAX_INT32,
    'strategy.rollingUpdate.maxSurge': 1,
    'strategy.rollingUpdate.maxUnavailable': 1,
  },
  'apps/v1beta1 Deployment': { revisionHistoryLimit: 2 },
  'apps/v1beta1 StatefulSet': { 'updateStrategy.type': 'OnDelete' },
  'extensions/v1beta1 DaemonSet': { 'updateStrategy.type': 'OnDelete' },
  'extensions/v1beta1 ReplicaSet': {},
};

/** apps/v1 keeps these two fields as annotations, which its controllers still read. */
function retiredFields(value: Fields): Edit[] {
  const annotate = (key: string, number: unknown): Edit => ({
    op: 'set',
    path: ['metadata', 'annotations', key],
    value: String(number),
  });
  const { rollbackTo, templateGeneration } = fieldsAt(value, 'spec');
  return [
    ...(isSet(rollbackTo) ? [annotate('deprecated.deployment.rollback.to', valueAt(rollbackTo, 'revision') ?? 0)] : []),
    ...(templateGeneration ? [annotate('deprecated.daemonset.template.generation', templateGeneration)] : []),
    ...['rollbackTo', 'templateGeneration']
      .filter((key) => valueAt(value, 'spec', key) !== undefined)
      .map((key) => remove('spec', key)),
  ];
}

function pinNote(labels: Fields): string | undefined {
  const pinned = Object.keys(labels).filter((key) =>
    /(?:^|[/.-])(?:chart|version|revision|build|commit|tag)$/i.test(key),
  );
  if (pinned.length === 0) return undefined;
  const names = enumerate(pinned.map(code));
  return `the selector pins ${names}, as the live object's does. A selector cannot change, so a new value there needs a new object`;
}

export const workload =
  (kind: string): Conversion =>
  ({ value, from, isPatch }) => {
    const edits = retiredFields(value);
    if (isPatch) return { edits };
    const labels = fieldsAt(value, 'spec', 'template', 'metadata', 'labels');
    const defaults = OLD_DEFAULTS[`${from} ${kind}`];
    const isRecreate = valueAt(value, 'spec', 'strategy', 'type') === 'Recreate';
    const after = above(value.spec, 'template');
    // Each lands at the same place, so the last one written comes first.
    for (const [field, old] of Object.entries(defaults ?? {}).reverse()) {
      const path = ['spec', ...field.split('.')];
      if (isRecreate && path[1] === 'strategy') continue;
      if (path.length > 2) edits.push({ op: 'default', path: path.slice(0, 2), value: {}, after });
      edits.push(...fillIn(value, path, old, path.length > 2 ? undefined : after));
    }
    if (isEmpty(labels)) return { edits };
    if (defaults) edits.push(...fillIn(value, ['metadata', 'labels'], labels, 'name'));
    if (isSet(valueAt(value, 'spec', 'selector'))) return { edits };
    // The live object's selector was made of all these labels, and cannot change.
    edits.push({ op: 'set', path: ['spec', 'selector'], value: { matchLabels: labels }, after });
    return { edits, note: pinNote(labels) };
  };
