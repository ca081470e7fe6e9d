import type { CelInput } from '@bufbuild/cel';
import { create } from '@bufbuild/protobuf';
import { DurationSchema, timestampFromMs } from '@bufbuild/protobuf/wkt';
import { parseGoDuration } from '../../model/string-formats.ts';
import { type Fields, fieldsAt, isFields, isSet, stringAt, valueAt } from '../../model/value.ts';

const RESERVED =
  /^(?:true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return|var|void|while)$/;
const ESCAPES: Readonly<Record<string, string>> = {
  __: '__underscores__',
  '.': '__dot__',
  '-': '__dash__',
  '/': '__slash__',
};

/** The names by which a rule may read a property. */
function namesOf(key: string): string[] {
  return RESERVED.test(key) ? [`__${key}__`, key] : [key.replace(/__|[./-]/g, (special) => ESCAPES[special] ?? '')];
}

function ofString(text: string, format: string | undefined): CelInput {
  if (format === 'byte') return new Uint8Array(Buffer.from(text, 'base64'));
  if (format === 'date' || format === 'date-time') return timestampFromMs(Date.parse(text) || 0);
  const seconds = format === 'duration' ? parseGoDuration(text) : undefined;
  if (seconds === undefined) return text;
  return create(DurationSchema, { seconds: BigInt(Math.trunc(seconds)), nanos: Math.round((seconds % 1) * 1e9) });
}

export interface Converted {
  self: CelInput;
  /** The size of its largest list or map. */
  longest: number;
  /** The names of the sets and keyed lists in it that have several items; `self` if it is one. */
  unordered: string[];
}

/** A value with the types that its schema gives it in a rule. */
export function toCel(root: unknown, rootSchema: unknown, isRoot: boolean): Converted {
  const converted: Converted = { self: null, longest: 0, unordered: [] };

  function ofFields(value: Fields, schema: unknown, isResource: boolean): CelInput {
    const properties = valueAt(schema, 'properties');
    const entries = Object.entries(value).flatMap(([key, child]): [string, CelInput][] => {
      if (isResource && key === 'metadata') {
        const { name, generateName } = fieldsAt(child);
        return [[key, convert({ name, generateName }, { properties: {} }, key)]];
      }
      if (!properties && !isResource) return [[key, convert(child, valueAt(schema, 'additionalProperties'), key)]];
      return isSet(child) ? namesOf(key).map((name) => [name, convert(child, valueAt(properties, key), name)]) : [];
    });
    converted.longest = Math.max(converted.longest, entries.length);
    return new Map(entries);
  }

  function convert(value: unknown, schema: unknown, name: string, isResource = false): CelInput {
    if (typeof value === 'number')
      return Number.isInteger(value) && valueAt(schema, 'type') !== 'number' ? BigInt(value) : value;
    if (typeof value === 'string') return ofString(value, stringAt(schema, 'format'));
    if (isFields(value))
      return ofFields(value, schema, isResource || valueAt(schema, 'x-kubernetes-embedded-resource') === true);
    if (!Array.isArray(value)) return typeof value === 'boolean' ? value : null;
    converted.longest = Math.max(converted.longest, value.length);
    if (value.length > 1 && /^(?:set|map)$/.test(stringAt(schema, 'x-kubernetes-list-type') ?? ''))
      converted.unordered.push(name);
    return value.map((item) => convert(item, valueAt(schema, 'items'), ''));
  }

  converted.self = convert(root, rootSchema, 'self', isRoot);
  return converted;
}
