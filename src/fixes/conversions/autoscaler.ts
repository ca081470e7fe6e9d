import { type Edit, FIRST, remove } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { childrenOf, type Fields, isFields, isSet, type Path, stringAt, valueAt } from '../../model/value.ts';
import { removeKey, rename } from '../edits.ts';
import type { Conversion } from './conversion.ts';

/** Old field, new field and the target's type. Where several are set, the first one here decided. */
const TARGETS = [
  ['targetAverageUtilization', 'averageUtilization', 'Utilization'],
  ['averageValue', 'averageValue', 'AverageValue'],
  ['targetValue', 'value', 'Value'],
  ['targetAverageValue', 'averageValue', 'AverageValue'],
] as const;

const BEHAVIOR: Path = ['metadata', 'annotations', 'autoscaling.alpha.kubernetes.io/behavior'];

function metric(value: Fields, path: Path): Edit[] {
  const type = TARGETS.find(([old]) => isSet(valueAt(value, ...path, old)))?.[2];
  // In an object metric, `target` used to name the object.
  const namesObject = valueAt(value, ...path, 'target', 'kind') !== undefined;
  return [
    ...rename(value, path, {
      ...(namesObject && { target: 'describedObject' }),
      metricName: 'metric.name',
      selector: 'metric.selector',
      metricSelector: 'metric.selector',
      ...Object.fromEntries(TARGETS.map(([old, field]) => [old, `target.${field}`])),
    }),
    ...(type ? [{ op: 'default' as const, path: [...path, 'target', 'type'], value: type, after: FIRST }] : []),
  ];
}

/** The annotation holds the server's internal form: capitalised keys, and nulls. */
function asApiFields(internal: unknown): unknown {
  if (Array.isArray(internal)) return internal.map(asApiFields);
  if (!isFields(internal)) return internal;
  const set = childrenOf(internal).filter(([, child]) => isSet(child));
  return Object.fromEntries(
    set.map(([key, child]) => [String(key).replace(/^./, (first) => first.toLowerCase()), asApiFields(child)]),
  );
}

/** v2beta1 had no `behavior` field, and carried it in an annotation that later versions drop. */
function behavior(value: Fields): Edit[] {
  try {
    const internal: unknown = JSON.parse(stringAt(value, ...BEHAVIOR) ?? '');
    return [{ op: 'default', path: ['spec', 'behavior'], value: asApiFields(internal) }, removeKey(value, BEHAVIOR)];
  } catch {
    // The server ignores an annotation that is not JSON.
    return [];
  }
}

export const autoscaler: Conversion = ({ value, from, to }) => {
  if (to === 'autoscaling/v1' || to === 'autoscaling/v2beta1') return { edits: [] };
  if (from === 'autoscaling/v2beta2' && to === 'autoscaling/v2') return { edits: [], isUniform: true };
  const metrics = select(value, 'spec.metrics.*.resource|containerResource|pods|object|external');
  const hasOldStatus = select(value, 'status.currentMetrics.*.*.currentAverageValue|currentValue').length > 0;
  return {
    edits: [
      ...metrics.flatMap(({ path }) => metric(value, path)),
      ...(from === 'autoscaling/v2beta1' ? behavior(value) : []),
      ...(hasOldStatus ? [remove('status', 'currentMetrics')] : []),
    ],
  };
};
