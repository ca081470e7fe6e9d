export type Fields = Record<string, unknown>;
export type Path = readonly (string | number)[];

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The API server treats a null field as an absent one. */
export function isSet(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export function isEmpty(value: unknown): boolean {
  if (!isSet(value) || value === '') return true;
  return typeof value === 'object' && Object.keys(value as object).length === 0;
}

export function childAt(parent: unknown, step: string | number): unknown {
  return typeof parent === 'object' && parent && Object.hasOwn(parent, step) ? (parent as Fields)[step] : undefined;
}

function follow(root: unknown, path: Path): unknown {
  let value = root;
  for (let index = 0; index < path.length && value !== undefined; index++) value = childAt(value, path[index] ?? '');
  return value;
}

export function valueAt(root: unknown, ...path: Path): unknown {
  return follow(root, path);
}

export function stringAt(root: unknown, ...path: Path): string | undefined {
  const value = follow(root, path);
  return typeof value === 'string' ? value : undefined;
}

export function listAt(root: unknown, ...path: Path): unknown[] {
  const value = follow(root, path);
  return Array.isArray(value) ? value : [];
}

export function fieldsAt(root: unknown, ...path: Path): Fields {
  const value = follow(root, path);
  return isFields(value) ? value : {};
}

export function keysOf(value: unknown): (string | number)[] {
  if (Array.isArray(value)) return value.map((_, index) => index);
  return isFields(value) ? Object.keys(value) : [];
}

export function childrenOf(value: unknown): [string | number, unknown][] {
  return keysOf(value).map((key) => [key, childAt(value, key)]);
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step);
}

/** Spells a path as the API server does: `spec.volumes[0]`, `metadata.annotations[a.io/b]`. */
export function formatPath(path: Path): string {
  return path
    .map((step, index) => {
      if (typeof step === 'number' || !/^[\w$-]+$/.test(step)) return `[${step}]`;
      return index === 0 ? step : `.${step}`;
    })
    .join('');
}

/** Nothing if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
