import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import ignore, { type Ignore } from 'ignore';

/** The patterns of one `.gitignore`, or of `--exclude`, and the folder that they start from. */
export interface Scope {
  folder: string;
  patterns: Ignore;
}

export function scopeOf(folder: string, patterns: string | readonly string[]): Scope {
  return { folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) };
}

export function gitignoreIn(folder: string): Scope[] {
  try {
    return [scopeOf(folder, legacyHookDecode(readFileSync(join(folder, '.gitignore'))))];
  } catch {
    // With no readable .gitignore more files are checked, never fewer.
    return [];
  }
}

/** As in git, the innermost file that has an opinion decides. */
export function isIgnored(scopes: readonly Scope[], path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of scopes.toReversed()) {
    const name = relative(folder, path).replaceAll(sep, '/');
    if (name === '') continue;
    const { ignored, unignored } = patterns.test(isFolder ? `${name}/` : name);
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The `.gitignore` files above a folder in its repository. None count if they ignore the folder: it was asked for. */
export function gitignoresAbove(folder: string): Scope[] {
  const scopes: Scope[] = [];
  for (let current = folder; !existsSync(join(current, '.git')); current = dirname(current)) {
    if (dirname(current) === current) return [];
    scopes.unshift(...gitignoreIn(dirname(current)));
  }
  return isIgnored(scopes, folder, true) ? [] : scopes;
}
