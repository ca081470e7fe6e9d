import type { Rule } from '../model/change.ts';
import type { Term } from '../model/term.ts';
import { code } from '../model/words.ts';

export interface MetricParams {
  /** Old name to new, where nothing else about the series differs. */
  renamed?: Record<string, string>;
  /** Old name to the nearest new one, whose unit, type or labels differ. */
  replaced?: Record<string, string>;
  removed?: string[];
  /** Summaries that became histograms: `_sum` and `_count` stay. */
  summaries?: string[];
}

const SERIES = /_(?:bucket|sum|count)$/;

export const metric: Rule<MetricParams, Term> = ({ value: { name, what, at, beside = [] } }, params) => {
  const { renamed = {}, replaced = {}, removed = [], summaries = [] } = params;
  if (summaries.includes(name)) return beside.includes(`${name}_bucket`) ? [] : [{ ...at, what }];
  const isListed = (one: string): boolean =>
    Object.hasOwn(renamed, one) || Object.hasOwn(replaced, one) || removed.includes(one);
  const family = [name, name.replace(SERIES, '')].find(isListed);
  if (family === undefined) return [];
  const [same, near] = [renamed[family], replaced[family]];
  const successor = same ?? near;
  if (successor && beside.some((other) => other !== name && [other, other.replace(SERIES, '')].includes(successor)))
    return [
      { ...at, what, atMost: 'info', advice: `The query also has ${code(successor)}, so this part can go later.` },
    ];
  const suggestion = same && same + name.slice(family.length);
  const advice = suggestion
    ? `Use ${code(suggestion)}.`
    : near && `Rewrite the query for ${code(near)}, whose unit, type or labels differ.`;
  return [{ ...at, what, suggestion, advice }];
};

export interface MetricLabelParams {
  /** Names, or the start of names followed by `*`. */
  metrics: string[];
  /** Old label to new. */
  labels: Record<string, string>;
}

export const metricLabel: Rule<MetricLabelParams, Term> = (
  { value: { name, what, at, beside = [] } },
  { metrics, labels },
) => {
  if (!Object.hasOwn(labels, name)) return [];
  const affected = beside.filter((used) =>
    metrics.some((one) =>
      one.endsWith('*') ? used.startsWith(one.slice(0, -1)) : [used, used.replace(SERIES, '')].includes(one),
    ),
  );
  if (affected.length === 0) return [];
  const isSure = affected.length === beside.length;
  const hit = { ...at, what: `${what} of ${code(affected[0])}`, advice: `Use ${code(labels[name])}.` };
  return [isSure ? { ...hit, suggestion: labels[name] } : { ...hit, atMost: 'warning' }];
};
