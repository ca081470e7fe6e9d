import { remembered } from './collections.ts';
import { childAt, type Fields, isFields, isSet, keysOf, type Path } from './value.ts';

export interface Selected {
  path: Path;
  value: unknown;
}

/** Any of `keys`, or else each key with `prefix`. */
interface Step {
  keys: string[] | undefined;
  prefix: string;
}

const compile = remembered((pattern) =>
  [...pattern.matchAll(/\[([^\]]+)\]|([^.[]+)/g)].map(([, bracketed, bare]): Step => {
    const text = bracketed ?? bare ?? '';
    // Passed through an object, a key becomes one that is quick to look up.
    const keys = text.split('|').flatMap((key) => Object.keys({ [key]: true }));
    return { keys: text.endsWith('*') ? undefined : keys, prefix: text.slice(0, -1) };
  }),
);

/** `path` is filled in up to `depth`. */
function descend(value: unknown, steps: Step[], path: (string | number)[], depth: number, found: Selected[]): void {
  if (!isSet(value)) return;
  if (depth === steps.length) found.push({ path: path.slice(0, depth), value });
  if (depth === steps.length || typeof value !== 'object') return;
  const { keys, prefix } = steps[depth] as Step;
  for (const key of keys ?? keysOf(value)) {
    if (!keys && prefix !== '' && !String(key).startsWith(prefix)) continue;
    path[depth] = key;
    descend(childAt(value, key), steps, path, depth + 1, found);
  }
}

/**
 * Finds the non-null values that a pattern names. Steps are separated by dots: `*` is every item or key, `a|b` is
 * either key, and brackets hold a key that has dots, which may end in `*`.
 */
export function select(root: unknown, ...patterns: string[]): Selected[] {
  const found: Selected[] = [];
  const path: (string | number)[] = [];
  for (const pattern of patterns) descend(root, compile(pattern), path, 0, found);
  return found;
}

/** Visits every value under `root`, parents first. A visitor that returns false keeps the walk out of that value. */
export function walk(root: unknown, base: Path, visit: (value: unknown, path: Path) => boolean): void {
  if (!visit(root, base) || typeof root !== 'object') return;
  for (const key of keysOf(root)) walk(childAt(root, key), [...base, key], visit);
}

/** The same for mappings alone, which spares a path for each of the many other values. */
export function walkMappings(root: unknown, base: Path, visit: (value: Fields, path: Path) => boolean): void {
  if (isFields(root) && !visit(root, base)) return;
  for (const key of keysOf(root)) {
    const child = (root as Fields)[key];
    if (typeof child === 'object' && child) walkMappings(child, [...base, key], visit);
  }
}
