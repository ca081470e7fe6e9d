import { PRESERVE, schemaNodes, structuralFlaws } from '../../kubernetes/structural.ts';
import type { Edit } from '../../model/draft.ts';
import { type Fields, formatPath, isSet } from '../../model/value.ts';
import { code } from '../../model/words.ts';
import { remove } from '../edits.ts';
import type { Outcome } from './conversion.ts';

/** The marker does not reach into declared properties, so each object in the schema needs its own. */
function keepUnknownFields(root: Fields): Edit[] {
  return schemaNodes(root).flatMap(({ schema, path }): Edit[] => {
    const mark: Edit = { op: 'default', path: [...path, PRESERVE], value: true, after: 'type' };
    // `additionalProperties: true` keeps a key, but empties any mapping under it.
    if (schema.additionalProperties === true) return [remove(...path, 'additionalProperties'), mark];
    const isObject = schema.type === 'object' || path.length === 0;
    return isObject && !isSet(schema.additionalProperties) && !schema[PRESERVE] ? [mark] : [];
  });
}

/** Makes a schema structural and, if `keepsUnknown`, keeps it from pruning anything. Paths start at the schema. */
export function convertSchema(schema: Fields, keepsUnknown: boolean): Outcome {
  const flaws = structuralFlaws(schema);
  const [loosened, ...others] = flaws.filter(({ loosens }) => loosens);
  const more = others.length > 0 ? `, and ${others.length} more like it` : '';
  const where = code(formatPath(['openAPIV3Schema', ...(loosened?.path ?? [])].slice(-4)));
  return {
    edits: [...flaws.flatMap(({ edits }) => edits), ...(keepsUnknown ? keepUnknownFields(schema) : [])],
    assumes: loosened && `validation may be looser where v1 cannot express it: ${where} ${loosened.problem}${more}`,
  };
}
