import type { Hit, Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { formatPath, isEmpty } from '../model/value.ts';
import { code, pattern } from '../model/words.ts';

export interface Condition {
  paths: string[];
  /** A regular expression that the value must match. */
  matches?: string;
  /** One that it must not match. */
  outside?: string;
}

export interface FieldSetParams extends Condition {
  /** May hold `{key}`, `{field}` for its whole path, and `{value}` where the value cannot be a secret. */
  what: string;
  /** Must also hold. */
  and?: Condition;
  /** Nothing is reported if this holds. */
  unless?: Condition;
  /** If this holds the field is a leftover that loses nothing, so at most a warning. */
  harmlessIf?: Condition;
}

function matching({ value }: Subject, { paths, matches, outside }: Condition): ReturnType<typeof select> {
  const found = select(value, ...paths);
  if ((matches ?? outside) === undefined)
    return found.filter((one) => !(Array.isArray(one.value) && isEmpty(one.value)));
  // What a template or a variable fills in may well be inside.
  const isOutside = (text: string): boolean =>
    outside === undefined || !(pattern(outside).test(text) || /\$\{|\uE000/.test(text));
  return found.filter(
    (one) =>
      typeof one.value !== 'object' && pattern(matches ?? '').test(String(one.value)) && isOutside(String(one.value)),
  );
}

export function holds(subject: Subject, condition: Condition | undefined): boolean {
  return condition !== undefined && matching(subject, condition).length > 0;
}

/** A field that is set, or set to a certain value. */
export const fieldSet: Rule<FieldSetParams> = (subject, params) => {
  const found = matching(subject, params);
  if (found.length === 0 || (params.and && !holds(subject, params.and)) || holds(subject, params.unless)) return [];
  return found.map(
    ({ path, value }): Hit => ({
      path,
      part: params.what.includes('{value}') ? 'value' : 'key',
      what: params.what.replace(/\{(key|field|value)\}/g, (_, name) =>
        code(name === 'value' ? value || JSON.stringify(value) : name === 'key' ? path.at(-1) : formatPath(path)),
      ),
      atMost: holds(subject, params.harmlessIf) ? 'warning' : undefined,
    }),
  );
};
