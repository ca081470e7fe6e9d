import type { Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { formatPath, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';
import { type Condition, holds } from './field-set.ts';

export interface ExceedsParams {
  path: string;
  /** The field that it may not exceed. */
  limit: string;
  and?: Condition;
}

export const exceeds: Rule<ExceedsParams> = (subject, params) => {
  const [[found], [limit]] = [select(subject.value, params.path), select(subject.value, params.limit)];
  const isOver = typeof found?.value === 'number' && typeof limit?.value === 'number' && found.value > limit.value;
  if (!found || !limit || !isOver || (params.and && !holds(subject, params.and))) return [];
  return [
    { path: found.path, part: 'value', what: `${code(formatPath(found.path))} above ${code(formatPath(limit.path))}` },
  ];
};

/** A status condition that is false. */
export const falseCondition: Rule<{ type: string }> = ({ value }, { type }) =>
  select(value, 'status.conditions.*')
    .filter((condition) => valueAt(condition.value, 'type') === type && valueAt(condition.value, 'status') === 'False')
    .map(({ path, value: condition }) => ({
      path,
      what: `an object with ${code(`${type}=False`)}, for the reason ${code(valueAt(condition, 'reason') ?? 'none')},`,
    }));
