import { PRESERVE, schemaNodes, structuralFlaws } from '../../kubernetes/structural.ts';
import { type Edit, remove } from '../../model/draft.ts';
import { type Fields, formatPath, isSet } from '../../model/value.ts';
import { code } from '../../model/words.ts';
import type { Outcome } from './conversion.ts';

/** The marker does not reach into declared properties, so each object in the schema needs its own. */
function keepUnknownFields(root: Fields): Edit[] {
  const edits: Edit[] = [];
  for (const { schema, path } of schemaNodes(root)) {
    // `additionalProperties: true` keeps a key, but empties any mapping under it.
    const isOpen = schema.additionalProperties === true;
    if (isOpen) edits.push(remove(...path, 'additionalProperties'));
    const isObject = schema.type === 'object' || path.length === 0;
    if (isOpen || (isObject && !isSet(schema.additionalProperties) && !schema[PRESERVE]))
      edits.push({ op: 'default', path: [...path, PRESERVE], value: true, after: 'type' });
  }
  return edits;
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
