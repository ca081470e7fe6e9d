import type { Rule } from '../model/change.ts';
import { select } from '../model/select.ts';
import { isEmpty, isFields, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

export interface FieldMissingParams {
  /** For each pattern, the fields that every mapping it names must have. */
  required: Record<string, string[]>;
}

/** A field that an older version filled in or did without. */
export const fieldMissing: Rule<FieldMissingParams> = ({ value, partial, object }, { required }) => {
  if (partial) return [];
  return Object.entries(required).flatMap(([pattern, fields]) =>
    select(value, pattern).flatMap(({ path, value: holder }) =>
      fields
        .filter((field) => isFields(holder) && isEmpty(valueAt(holder, ...field.split('.'))))
        .map((field) => ({
          path,
          what: `field ${code(field)}`,
          message: `${code(object.apiVersion)} ${object.kind} requires ${code(field)}, which older versions did not`,
        })),
    ),
  );
};
