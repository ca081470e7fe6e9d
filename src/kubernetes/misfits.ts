import { type Api, type Catalog, maturity, siblings } from '../model/catalog.ts';
import type { RuleContext } from '../model/change.ts';
import { isBefore, type Release } from '../model/release.ts';
import { type Fields, isFields, type Path } from '../model/value.ts';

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

function fitsScalar(value: unknown, type: string): boolean {
  if (type === 'integer') return Number.isInteger(value);
  return type === 'any' || typeof value === type;
}

class Walker {
  readonly misfits: Misfit[] = [];
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly catalog: Catalog,
    private readonly api: Api,
    private readonly release: Release,
  ) {}

  visit(value: unknown, type: string, parentType?: string): void {
    if (value === null || type === 'any') return;
    let expected: string | undefined;
    if (type[0] === '?') {
      if (isFields(value)) this.fields(value, type.slice(1), parentType);
    } else if (type[0] === '[') {
      if (!Array.isArray(value)) expected = 'list';
      else
        for (let index = 0; index < value.length; index++) this.child(index, value[index], elementOf(type), parentType);
    } else if (type[0] !== '{' && !type.includes('.')) {
      if (!fitsScalar(value, type)) expected = type;
    } else if (!isFields(value)) {
      expected = 'mapping';
    } else if (type[0] === '{') {
      for (const key in value) this.child(key, value[key], elementOf(type), parentType);
    } else {
      this.fields(value, type, parentType);
    }
    if (expected)
      this.misfits.push({ problem: 'wrong-type', path: [...this.path], value, release: this.release, expected });
  }

  private child(step: string | number, value: unknown, type: string, parentType: string | undefined): void {
    this.path.push(step);
    this.visit(value, type, parentType);
    this.path.pop();
  }

  private fields(object: Fields, type: string, parentType: string | undefined): void {
    const fields = this.catalog.fields(type);
    if (!fields) return;
    for (const key in object) {
      const fieldType = fields.get(key)?.get(this.release);
      if (fieldType) this.child(key, object[key], fieldType, type);
      else this.misfits.push(this.classify([...this.path, key], object[key], type, parentType));
    }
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
  walker.visit(value, api.type);
  return walker.misfits;
}
