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

export function valueAt(root: unknown, ...path: Path): unknown {
  let value = root;
  for (const step of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Fields)[step];
  }
  return value;
}

export function stringAt(root: unknown, ...path: Path): string | undefined {
  const value = valueAt(root, ...path);
  return typeof value === 'string' ? value : undefined;
}

export function listAt(root: unknown, ...path: Path): unknown[] {
  const value = valueAt(root, ...path);
  return Array.isArray(value) ? value : [];
}

export function fieldsAt(root: unknown, ...path: Path): Fields {
  const value = valueAt(root, ...path);
  return isFields(value) ? value : {};
}

export function childrenOf(value: unknown): [string | number, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isFields(value) ? Object.entries(value) : [];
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
