import type { Fix } from '../model/change.ts';
import { type Edit, FIRST, remove } from '../model/draft.ts';
import { fieldsAt, isEmpty, type Path, valueAt } from '../model/value.ts';

/** Moves fields of the mapping at `base`. Both names may be dotted paths; a field that is not there is skipped. */
export function rename(root: unknown, base: Path, names: Readonly<Record<string, string>>): Edit[] {
  return Object.entries(names).flatMap(([from, to]): Edit[] => {
    const path = [...base, ...from.split('.')];
    const value = valueAt(root, ...path);
    if (value === undefined) return [];
    return [value === null ? remove(...path) : { op: 'move', path, to: [...base, ...to.split('.')] }];
  });
}

/** Writes a value where the field is absent, null or empty, as the API server's defaulting does. */
export function fillIn(root: unknown, path: Path, value: unknown, after?: string): Edit[] {
  return isEmpty(valueAt(root, ...path)) ? [{ op: 'set', path, value, after }] : [];
}

/** The `after` that puts a new key just above `key`. */
export function above(mapping: unknown, key: string): string {
  const keys = Object.keys(fieldsAt(mapping));
  return keys[keys.indexOf(key) - 1] ?? FIRST;
}

/** Removes a key, and its mapping too if nothing else is in it. */
export function removeKey(root: unknown, path: Path): Edit {
  const parent = path.slice(0, -1);
  return remove(...(Object.keys(fieldsAt(root, ...parent)).length === 1 ? parent : path));
}

/** Safe, unless it assumes something. */
export function fixOf(title: string, edits: Edit[], assumes?: string): Fix {
  return { title, applicability: assumes ? 'unsafe' : 'safe', edits, caveat: assumes };
}

export const manual = (title: string, caveat: string): Fix => ({ title, applicability: 'manual', edits: [], caveat });
