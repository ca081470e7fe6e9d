import { isDeepStrictEqual } from 'node:util';
import { FORMATS } from '../../model/string-formats.ts';
import { type Fields, isFields, listAt, valueAt } from '../../model/value.ts';
import { code, count, enumerate } from '../../model/words.ts';

/** Each check returns what the value must be, as the end of "X must ...", if it is not. */
type Check<Value> = (value: Value, schema: Fields) => string | undefined;

const TYPES: Readonly<Record<string, (value: unknown) => boolean>> = {
  object: isFields,
  array: Array.isArray,
  string: (value) => typeof value === 'string',
  boolean: (value) => typeof value === 'boolean',
  number: (value) => typeof value === 'number',
  // The largest 64-bit integer is read here as 2 ** 63.
  integer: (value) => Number.isInteger(value) && Math.abs(Number(value)) <= 2 ** 63,
};

const formatOf = ({ format }: Fields): string => String(format).replaceAll('-', '');

export const checkType: Check<unknown> = (value, schema) => {
  const types =
    schema['x-kubernetes-int-or-string'] === true ? ['integer', 'string'] : [schema.type].filter(Boolean).map(String);
  // The server lets a list pass for a string of a format that it knows.
  if (Array.isArray(value) && schema.type === 'string' && Object.hasOwn(FORMATS, formatOf(schema))) return undefined;
  if (types.length === 0 || types.some((type) => TYPES[type]?.(value) ?? true)) return undefined;
  return `be ${types.map((type) => `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`).join(' or ')}`;
};

export const checkEnum: Check<unknown> = (value, schema) => {
  const allowed = listAt(schema, 'enum');
  if (allowed.length === 0 || allowed.some((one) => isDeepStrictEqual(one, value))) return undefined;
  return `be one of ${enumerate(
    allowed.map((one) => code(typeof one === 'string' && one ? one : JSON.stringify(one))),
    10,
  )}`;
};

export const checkNumber: Check<number> = (
  value,
  { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf },
) => {
  if (typeof minimum === 'number' && (exclusiveMinimum ? value <= minimum : value < minimum))
    return `be ${exclusiveMinimum ? 'more than' : 'at least'} ${minimum}`;
  if (typeof maximum === 'number' && (exclusiveMaximum ? value >= maximum : value > maximum))
    return `be ${exclusiveMaximum ? 'less than' : 'at most'} ${maximum}`;
  if (typeof multipleOf !== 'number') return undefined;
  // The server rounds the factor down for a whole number, and then refuses a factor of 0.
  const factor = Number.isInteger(value) ? Math.trunc(multipleOf) : multipleOf;
  if (factor === 0) return 'not be a whole number, for which the server cannot apply `multipleOf`';
  return Math.abs(value / factor - Math.round(value / factor)) > 1e-9 ? `be a multiple of ${multipleOf}` : undefined;
};

export function checkSize(size: number, schema: Fields, of: 'Length' | 'Items' | 'Properties'): string | undefined {
  const [least, most, noun] = [
    schema[`min${of}`],
    schema[`max${of}`],
    { Length: 'character', Items: 'item', Properties: 'key' }[of],
  ];
  if (typeof least === 'number' && size < least) return `have at least ${count(least, noun)}`;
  return typeof most === 'number' && size > most ? `have at most ${count(most, noun)}` : undefined;
}

/** Whether a string has its schema's format; nothing if that cannot be told. */
export function hasFormat(text: string, schema: Fields): boolean | undefined {
  const name = formatOf(schema);
  return Object.hasOwn(FORMATS, name) ? FORMATS[name]?.(text) : true;
}

/** The index of the first item that repeats another, in a set or a keyed list. */
export function firstRepeat(items: readonly unknown[], schema: Fields): number {
  const type = schema['x-kubernetes-list-type'];
  if (type !== 'set' && type !== 'map') return -1;
  const keys = listAt(schema, 'x-kubernetes-list-map-keys').map(String);
  const inOrder = (_: string, value: unknown): unknown => (isFields(value) ? Object.entries(value).sort() : value);
  const seen = new Set<string>();
  return items.findIndex((item) => {
    const identity = JSON.stringify(type === 'map' ? keys.map((key) => valueAt(item, key)) : item, inOrder);
    return seen.has(identity) || !seen.add(identity);
  });
}
