import { type Api, type Catalog, maturity, siblings } from '../model/catalog.ts';
import type { RuleContext } from '../model/change.ts';
import { memoize, remembered } from '../model/collections.ts';
import { isBefore, type Release } from '../model/release.ts';
import { type Fields, isFields, keysOf, type Path } from '../model/value.ts';

interface Base {
  path: Path;
  value: unknown;
  /** The release whose schema was used. */
  release: Release;
}

/** A place where an object departs from its schema. */
export type Misfit = Base &
  (
    | { problem: 'removed'; at: Release }
    | { problem: 'too-new'; at: Release }
    | { problem: 'leftover'; from: Api }
    | { problem: 'unknown'; type: string; parentType: string | undefined }
    | { problem: 'wrong-type'; expected: string }
  );

const elementOf = (type: string): string => type.slice(2);
export const innermost = (type: string): string => type.replace(/^(?:\[\]|\{\}|\?)+/, '');

/** Whether `path` names a field of `api` in any release. */
function hasField(catalog: Catalog, api: Api, path: Path): boolean {
  let types = api.type ? [api.type] : [];
  for (const step of path) {
    types = types.flatMap((type) => {
      if (/^(?:\[\]|\{\})/.test(type)) return [elementOf(type)];
      return [...new Set(catalog.fields(innermost(type))?.get(String(step))?.values())];
    });
  }
  return types.length > 0;
}

/** The target if it has the API, or else the nearest release that does. */
function releaseFor(api: Api, { catalog, target }: RuleContext): Release | undefined {
  const typed = catalog.fields(api.type ?? '')?.get('metadata') ?? catalog.fields(api.type ?? '')?.get('kind');
  if (typed?.has(target)) return target;
  const releases = [...(typed?.keys() ?? [])];
  return releases.findLast((release) => isBefore(release, target)) ?? releases[0];
}

/** A type at one release, taken apart once for all objects. */
interface Shape {
  /** `loose` has fields if it is a mapping, and may be anything else. */
  form: 'any' | 'scalar' | 'list' | 'map' | 'fields' | 'loose';
  /** Of the scalar, of the elements, or of the schema that has the fields. */
  type: string;
  element?: Shape;
  /** Those that have been met. */
  fields: Map<string, Shape>;
}

function formOf(type: string): Pick<Shape, 'form' | 'type'> {
  if (type[0] === '?') return { form: 'loose', type: type.slice(1) };
  if (type[0] === '[' || type[0] === '{') return { form: type[0] === '[' ? 'list' : 'map', type: elementOf(type) };
  return { form: type === 'any' ? 'any' : type.includes('.') ? 'fields' : 'scalar', type };
}

const shapesOf = memoize((_: Catalog) =>
  remembered((_release) => {
    const shapeOf = remembered((written): Shape => {
      const { form, type } = formOf(written);
      return { form, type, element: form === 'list' || form === 'map' ? shapeOf(type) : undefined, fields: new Map() };
    });
    return shapeOf;
  }),
);

/** What the value should have been, if it is of another kind. */
function expectedOf(value: unknown, { form, type }: Shape): string | undefined {
  if (form === 'scalar')
    return (type === 'integer' ? Number.isInteger(value) : typeof value === type) ? undefined : type;
  if (form === 'list') return Array.isArray(value) ? undefined : 'list';
  return form === 'loose' || isFields(value) ? undefined : 'mapping';
}

class Walker {
  readonly misfits: Misfit[] = [];
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly catalog: Catalog,
    private readonly api: Api,
    private readonly release: Release,
  ) {}

  shapeOf(type: string): Shape {
    return shapesOf(this.catalog)(this.release)(type);
  }

  visit(value: unknown, shape: Shape, parentType?: string): void {
    if (value === null || shape.form === 'any') return;
    const { path, release } = this;
    const expected = expectedOf(value, shape);
    if (expected) this.misfits.push({ problem: 'wrong-type', path: [...path], value, release, expected });
    else if (shape.element)
      for (const key of keysOf(value)) this.child(key, (value as Fields)[key], shape.element, parentType);
    else if (isFields(value)) this.fields(value, shape, parentType);
  }

  private child(step: string | number, value: unknown, shape: Shape, parentType: string | undefined): void {
    if (typeof value === 'string' && shape.form === 'scalar' && shape.type === 'string') return;
    this.path.push(step);
    this.visit(value, shape, parentType);
    this.path.pop();
  }

  private fields(object: Fields, { type, fields }: Shape, parentType: string | undefined): void {
    if (fields.size === 0 && !this.catalog.fields(type)) return;
    for (const key in object) {
      const shape = fields.get(key) ?? this.learn(fields, type, key);
      if (shape) this.child(key, object[key], shape, type);
      else this.misfits.push(this.classify([...this.path, key], object[key], type, parentType));
    }
  }

  private learn(fields: Shape['fields'], type: string, key: string): Shape | undefined {
    const written = this.catalog.fields(type)?.get(key)?.get(this.release);
    return written ? fields.set(key, this.shapeOf(written)).get(key) : undefined;
  }

  private classify(path: Path, value: unknown, type: string, parentType: string | undefined): Misfit {
    const { catalog, api, release } = this;
    const base = { path, value, release };
    const had = [
      ...(catalog
        .fields(type)
        ?.get(String(path.at(-1)))
        ?.keys() ?? []),
    ];
    const last = had.findLast((other) => isBefore(other, release));
    if (last)
      return { ...base, problem: 'removed', at: catalog.releases[catalog.releases.indexOf(last) + 1] ?? release };
    if (had[0]) return { ...base, problem: 'too-new', at: had[0] };
    const from = siblings(catalog, api).find(
      (older) => maturity(older) < maturity(api) && hasField(catalog, older, path),
    );
    return from ? { ...base, problem: 'leftover', from } : { ...base, problem: 'unknown', type, parentType };
  }
}

/** Where an object of `api` departs from its schema. */
export function findMisfits(value: unknown, api: Api, context: RuleContext): Misfit[] {
  const release = releaseFor(api, context);
  if (!api.type || !release) return [];
  const walker = new Walker(context.catalog, api, release);
  walker.visit(value, walker.shapeOf(api.type));
  return walker.misfits;
}
