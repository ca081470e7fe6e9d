import { memoize } from '../../model/collections.ts';
import { type Fields, fieldsAt, isFields, isSet, type Path, valueAt } from '../../model/value.ts';
import { PRESERVE } from '../structural.ts';
import { EMBEDDED, METADATA } from './embedded.ts';

const OWN_FIELDS = ['apiVersion', 'kind', 'metadata'];
/** Patch directives and the output of templates never reach the server. */
const NOT_A_FIELD = /^\$|\uE000/;

export interface Loss {
  field: Path;
  /** The schema that does not declare it, from the root schema. */
  schema: Path;
  /** Whether that schema declares no field at all. */
  isBare: boolean;
}

const defaultsOf = memoize((properties: Fields) =>
  Object.entries(properties)
    .map(([key, own]): [string, unknown] => [key, valueAt(own, 'default')])
    .filter(([, preset]) => isSet(preset)),
);

/** What the API server makes of a custom resource before it validates it: pruned, rid of nulls, and defaulted. */
export function prepare(root: Fields, rootSchema: unknown, prunes: boolean): { value: Fields; losses: Loss[] } {
  const losses: Loss[] = [];

  // The marker reaches an array's items, but not a declared property.
  function visit(given: unknown, schema: unknown, field: Path, at: Path, inherited = false): unknown {
    const value = given === null && valueAt(schema, 'nullable') !== true ? (valueAt(schema, 'default') ?? null) : given;
    const keeps = !prunes || inherited || valueAt(schema, PRESERVE) === true;
    if (Array.isArray(value)) {
      const items = valueAt(schema, 'items');
      return value.map((item, index) => visit(item, items, [...field, index], items ? [...at, 'items'] : at, keeps));
    }
    if (!isFields(value)) return value;
    const isResource = field.length === 0 || valueAt(schema, EMBEDDED) === true;
    const [properties, additional] = [fieldsAt(schema, 'properties'), valueAt(schema, 'additionalProperties')];
    const written = [...Object.entries(value), ...defaultsOf(properties).filter(([key]) => !Object.hasOwn(value, key))];
    for (const [key, child] of isResource && field.length > 0 ? Object.entries(fieldsAt(value, 'metadata')) : [])
      if (!Object.hasOwn(METADATA, key) && isSet(child) && !NOT_A_FIELD.test(key))
        losses.push({ field: [...field, 'metadata', key], schema: [...at, 'properties', 'metadata'], isBare: false });
    const entries = written.flatMap(([key, child]) => {
      if (isResource && OWN_FIELDS.includes(key)) return [[key, child]];
      const isDeclared = Object.hasOwn(properties, key);
      if (!isDeclared && !isSet(additional)) {
        const isLost = !keeps && isSet(child) && !NOT_A_FIELD.test(key);
        if (isLost) losses.push({ field: [...field, key], schema: at, isBare: Object.keys(properties).length === 0 });
        return keeps ? [[key, child]] : [];
      }
      const own = isDeclared ? properties[key] : additional;
      const result = visit(
        child,
        own,
        [...field, key],
        [...at, ...(isDeclared ? ['properties', key] : ['additionalProperties'])],
      );
      return result === null && isFields(own) && own.nullable !== true ? [] : [[key, result]];
    });
    return Object.fromEntries(entries);
  }

  // Status is written by a controller, and `sops` is gone before the object is applied.
  const { sops: _, ...sent } = root;
  const value = visit(sent, rootSchema, [], []) as Fields;
  return { value, losses: losses.filter(({ field }) => field[0] !== 'status') };
}
