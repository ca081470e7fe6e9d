import { remembered } from './collections.ts';
import { childrenOf, isSet, type Path, valueAt } from './value.ts';

export interface Selected {
  path: Path;
  value: unknown;
}

type Step = { keys: string[] } | { prefix: string };

const compile = remembered((pattern) =>
  [...pattern.matchAll(/\[([^\]]+)\]|([^.[]+)/g)].map(([, bracketed, bare]): Step => {
    const text = bracketed ?? bare ?? '';
    return text.endsWith('*') ? { prefix: text.slice(0, -1) } : { keys: text.split('|') };
  }),
);

function descend(value: unknown, steps: Step[], path: (string | number)[], found: Selected[]): void {
  if (!isSet(value)) return;
  const step = steps[path.length];
  if (!step) {
    found.push({ path: [...path], value });
    return;
  }
  if (typeof value !== 'object') return;
  const enter = (key: string | number, child: unknown): void => {
    if (child === undefined) return;
    path.push(key);
    descend(child, steps, path, found);
    path.pop();
  };
  if ('keys' in step) for (const key of step.keys) enter(key, valueAt(value, key));
  else for (const [key, child] of childrenOf(value)) if (String(key).startsWith(step.prefix)) enter(key, child);
}

/**
 * Finds the non-null values that a pattern names. Steps are separated by dots: `*` is every item or key, `a|b` is
 * either key, and brackets hold a key that has dots, which may end in `*`.
 */
export function select(root: unknown, ...patterns: string[]): Selected[] {
  const found: Selected[] = [];
  for (const pattern of patterns) descend(root, compile(pattern), [], found);
  return found;
}

/** Visits every value under `root`, parents first. A visitor that returns false keeps the walk out of that value. */
export function walk(root: unknown, base: Path, visit: (value: unknown, path: Path) => boolean): void {
  if (!visit(root, base)) return;
  for (const [key, child] of childrenOf(root)) walk(child, [...base, key], visit);
}
