import { type Fields, isFields, listAt, valueAt } from '../model/value.ts';

const WORKLOADS = new Set(['Deployment', 'DaemonSet', 'StatefulSet', 'ReplicaSet']);

/** Whether an object lacks what every whole one of its kind has, in any version: then it is a patch for another. */
export function looksLikePatch(value: Fields, kind: string): boolean {
  const anyLacks = (items: unknown[], key: string): boolean => items.some((item) => isFields(item) && !(key in item));
  if ('$patch' in value) return true;
  if (kind === 'CustomResourceDefinition') return !valueAt(value, 'spec', 'names');
  if (kind.endsWith('WebhookConfiguration')) return anyLacks(listAt(value, 'webhooks'), 'clientConfig');
  if (!WORKLOADS.has(kind)) return false;
  const containers = listAt(value, 'spec', 'template', 'spec', 'containers');
  const hasLabels = valueAt(value, 'spec', 'template', 'metadata', 'labels') !== undefined;
  return containers.length === 0 || anyLacks(containers, 'image') || !hasLabels;
}
