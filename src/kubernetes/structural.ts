import { isDeepStrictEqual } from 'node:util';
import { type Edit, remove } from '../model/draft.ts';
import { type Selected, select, walk } from '../model/select.ts';
import { childAt, type Fields, isFields, isSet, listAt, type Path, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

export const PRESERVE = 'x-kubernetes-preserve-unknown-fields';
const INT_OR_STRING = 'x-kubernetes-int-or-string';

/** Accepts and keeps any value, as a schema with no type did. Without `nullable` a null would be dropped. */
const ANYTHING = { [PRESERVE]: true, nullable: true };
const JUNCTORS = ['allOf', 'anyOf', 'oneOf', 'not'];
const TYPES = ['object', 'array', 'string', 'integer', 'number', 'boolean'];
const COMMENTARY = ['description', 'title'];
const SHAPE = ['type', 'nullable', 'default', 'additionalProperties'];
const CONSTRAINT = /^(?:pattern|enum|(?:min|max)(?:imum|Length|Items|Properties))$/;
const INTEGER_OR_STRING = [{ type: 'integer' }, { type: 'string' }];

/** Something that v1 refuses in a CRD's schema, with the edits that mend it. Paths start at the schema's root. */
export interface Flaw {
  path: Path;
  problem: string;
  edits: Edit[];
  /** The edits let through values that the schema refused. */
  loosens?: true;
}

interface SchemaNode {
  path: Path;
  schema: Fields;
}

/** Each schema that describes a value, from the root down. Those inside `anyOf` and the like only constrain one. */
export function schemaNodes(schema: unknown, path: Path = [], found: SchemaNode[] = []): SchemaNode[] {
  if (!isFields(schema)) return found;
  found.push({ path, schema });
  const { properties } = schema;
  for (const name of isFields(properties) ? Object.keys(properties) : []) {
    const property = childAt(properties, name);
    // The server alone decides what a resource's own metadata holds.
    if (path.length > 0 || name !== 'metadata') schemaNodes(property ?? {}, [...path, 'properties', name], found);
  }
  if (schema.items) schemaNodes(schema.items, [...path, 'items'], found);
  if (path.length > 0 && schema.additionalProperties)
    schemaNodes(schema.additionalProperties, [...path, 'additionalProperties'], found);
  return found;
}

const fill = (path: Path, fields: Fields): Edit[] =>
  Object.entries(fields).map(([key, value]) => ({ op: 'default', path: [...path, key], value }));

function branches(schema: Fields): Selected[] {
  return select(schema, 'allOf|anyOf|oneOf.*', 'not');
}

/** The keywords in a branch that only the outer schema may have. `isRedundant` if dropping one changes nothing. */
function* misplaced(branch: unknown, outer: unknown, path: Path): Generator<{ path: Path; isRedundant: boolean }> {
  if (!isFields(branch)) return;
  for (const [key, value] of Object.entries(branch)) {
    if (!value) continue;
    if (COMMENTARY.includes(key)) yield { path: [...path, key], isRedundant: true };
    else if (SHAPE.includes(key) || (key.startsWith('x-kubernetes-') && key !== 'x-kubernetes-validations')) {
      yield { path: [...path, key], isRedundant: isDeepStrictEqual(value, valueAt(outer, key)) };
    }
  }
  for (const inner of select(branch, 'properties.*', 'items')) {
    yield* misplaced(inner.value, valueAt(outer, ...inner.path), [...path, ...inner.path]);
  }
  for (const inner of branches(branch)) yield* misplaced(inner.value, outer, [...path, ...inner.path]);
}

function intOrStringJunctor(schema: Fields): string | undefined {
  const isPair = (list: unknown[]): boolean =>
    list.length === 2 && INTEGER_OR_STRING.every((one) => list.some((other) => isDeepStrictEqual(one, other)));
  return ['anyOf', 'oneOf'].find((junctor) => isPair(listAt(schema, junctor)));
}

function* junctorFlaws(schema: Fields, path: Path): Generator<Flaw> {
  const isAllowedPair = (at: Path): boolean => isDeepStrictEqual(valueAt(schema, ...at), INTEGER_OR_STRING);
  for (const junctor of JUNCTORS) {
    if (!isSet(schema[junctor]) || (junctor === 'anyOf' && isAllowedPair(['anyOf']))) continue;
    const found = branches(schema)
      .filter((branch) => branch.path[0] === junctor)
      .filter((branch) => !(junctor === 'allOf' && branch.path[1] === 0 && isAllowedPair(['allOf', 0, 'anyOf'])))
      .flatMap((branch) => [...misplaced(branch.value, schema, [...path, ...branch.path])]);
    const [first] = found;
    if (!first) continue;
    const problem = `has ${code(first.path.at(-1))} inside ${code(junctor)}`;
    if (found.every(({ isRedundant }) => isRedundant))
      yield { path: first.path, problem, edits: found.map((one) => remove(...one.path)) };
    else if (intOrStringJunctor(schema) === junctor && !schema.type)
      yield { path: first.path, problem, edits: [remove(...path, junctor)] };
    else yield { path: first.path, problem, edits: [remove(...path, junctor)], loosens: true };
  }
}

function* typeFlaws(schema: Fields, path: Path): Generator<Flaw> {
  const { type } = schema;
  const isTypeField = path.length === 2 && path[0] === 'properties' && (path[1] === 'kind' || path[1] === 'apiVersion');
  if (type && !TYPES.includes(String(type))) {
    const edits = [remove(...path, 'type'), ...fill(path, ANYTHING)];
    yield { path: [...path, 'type'], problem: `has the unknown type ${code(type)}`, edits, loosens: true };
  } else if (!type && (isTypeField || !(schema[PRESERVE] || schema[INT_OR_STRING]))) {
    const known = path.length === 0 ? 'object' : isTypeField ? 'string' : undefined;
    const fields = known ? { type: known } : intOrStringJunctor(schema) ? { [INT_OR_STRING]: true } : ANYTHING;
    yield { path, problem: 'has no `type`', edits: fill(path, fields) };
  } else if (type === 'array' && !isSet(schema.items)) {
    yield { path, problem: 'is an array with no `items`', edits: fill(path, { items: ANYTHING }) };
  }
  if (schema.$schema)
    yield { path: [...path, '$schema'], problem: 'has `$schema`', edits: [remove(...path, '$schema')] };
}

function constrains(schema: unknown): boolean {
  let found = false;
  walk(schema, [], (_, path) => {
    found ||= CONSTRAINT.test(String(path.at(-1))) && path.at(-2) !== 'properties';
    return !found;
  });
  return found;
}

function* metadataFlaws(metadata: Fields): Generator<Flaw> {
  const path = ['properties', 'metadata'];
  if (metadata.type !== 'object')
    yield { path, problem: 'is not `type: object`', edits: [{ op: 'set', path: [...path, 'type'], value: 'object' }] };
  const extra = [
    ...select(metadata, '*').filter(
      (one) => one.value !== '' && !['type', 'properties', 'default'].includes(String(one.path[0])),
    ),
    ...select(metadata, 'properties.*').filter((one) => !['name', 'generateName'].includes(String(one.path[1]))),
  ].filter((one) => !['example', 'externalDocs'].includes(String(one.path[0])));
  for (const name of select(metadata, 'properties.name|generateName')) {
    if (!valueAt(name.value, 'type'))
      yield {
        path: [...path, ...name.path],
        problem: 'has no `type`',
        edits: fill([...path, ...name.path], { type: 'string' }),
      };
  }
  if (extra.length === 0) return;
  // The server checks the types of metadata itself, so only further constraints are a loss.
  const isLoss =
    extra.some((one) => constrains(one.value)) || listAt(metadata, 'required').some((name) => name !== 'name');
  const edits = extra.map((one) => remove(...path, ...one.path));
  yield { path, problem: 'describes more than `name` and `generateName`', edits, ...(isLoss && { loosens: true }) };
}

/** Fields that the root's `anyOf` and the like name must also be declared outside them. */
function* undeclared(branch: unknown, outer: unknown, path: Path): Generator<Flaw> {
  if (!isFields(branch)) return;
  for (const inner of branches(branch)) yield* undeclared(inner.value, outer, path);
  for (const inner of select(branch, 'properties.*', 'items')) {
    const [declared, at] = [valueAt(outer, ...inner.path), [...path, ...inner.path]];
    if (!isSet(declared))
      yield { path: at, problem: 'is named only inside `anyOf`, `allOf`, `oneOf` or `not`', edits: fill(at, ANYTHING) };
    yield* undeclared(inner.value, declared, at);
  }
}

/** What keeps a schema from being structural, which apiextensions.k8s.io/v1 demands. */
export function structuralFlaws(root: Fields): Flaw[] {
  const flaws: Flaw[] = [];
  for (const { schema, path } of schemaNodes(root)) {
    for (const flaw of typeFlaws(schema, path)) flaws.push(flaw);
    if (schema.allOf ?? schema.anyOf ?? schema.oneOf ?? schema.not) flaws.push(...junctorFlaws(schema, path));
  }
  const metadata = valueAt(root, 'properties', 'metadata');
  if (metadata !== undefined) flaws.push(...metadataFlaws(isFields(metadata) ? metadata : {}));
  if (isSet(root.additionalProperties)) {
    const loosens = root.additionalProperties !== true && { loosens: true as const };
    const edits = [remove('additionalProperties'), ...fill([], { [PRESERVE]: true })];
    flaws.push({
      path: ['additionalProperties'],
      problem: 'has `additionalProperties` at its root',
      edits,
      ...loosens,
    });
  }
  const dropped = new Set(flaws.filter(({ loosens }) => loosens).map(({ path }) => path[0]));
  for (const branch of branches(root))
    if (!dropped.has(branch.path[0])) flaws.push(...undeclared(branch.value, root, []));
  return flaws;
}
