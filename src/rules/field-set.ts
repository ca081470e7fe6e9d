import type { Hit, Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { isEmpty } from '../model/value.ts';
import { code, pattern } from '../model/words.ts';

interface Condition {
  paths: string[];
  /** A regular expression that the value must match. */
  matches?: string;
}

export interface FieldSetParams extends Condition {
  /** May hold `{key}`, and `{value}` where the value cannot be a secret. */
  what: string;
  /** Must also hold. */
  and?: Condition;
  /** Nothing is reported if this holds. */
  unless?: Condition;
  /** If this holds the field is a leftover that loses nothing, so at most a warning. */
  harmlessIf?: Condition;
}

function matching({ value }: Subject, { paths, matches }: Condition): ReturnType<typeof select> {
  const found = select(value, ...paths);
  if (matches === undefined) return found.filter((one) => !(Array.isArray(one.value) && isEmpty(one.value)));
  return found.filter((one) => typeof one.value !== 'object' && pattern(matches).test(String(one.value)));
}

/** A field that is set, or set to a certain value. */
export const fieldSet: Rule<FieldSetParams> = (subject, params) => {
  const found = matching(subject, params);
  const holds = (condition: Condition | undefined): boolean =>
    condition !== undefined && matching(subject, condition).length > 0;
  if (found.length === 0 || (params.and && !holds(params.and)) || holds(params.unless)) return [];
  return found.map(
    ({ path, value }): Hit => ({
      path,
      part: params.what.includes('{value}') ? 'value' : 'key',
      what: params.what.replace(/\{(key|value)\}/g, (_, name) => code(name === 'key' ? path.at(-1) : value)),
      atMost: holds(params.harmlessIf) ? 'warning' : undefined,
    }),
  );
};
