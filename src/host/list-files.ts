import { type Dirent, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { causeOf, UsageError } from '../model/errors.ts';
import { fileGap } from '../model/gaps.ts';
import type { Filter, InputFile, Listing } from '../model/host.ts';
import { compareText } from '../model/words.ts';
import { gitignoreIn, gitignoresAbove, isIgnored, type Scope, scopeOf } from './gitignore.ts';

const NEVER_ENTERED = new Set(['.git', 'node_modules']);

function statArgument(path: string, cwd: string): Stats {
  try {
    if (path === '') throw new Error('the path is empty');
    return statSync(resolve(cwd, path));
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

class Walker {
  readonly gaps: Listing['gaps'] = [];
  /** Both are by real path, so that links neither loop nor bring a file in twice. */
  readonly files = new Map<string, InputFile>();
  private readonly entered = new Set<string>();
  private readonly links: (() => void)[] = [];

  constructor(private readonly filter: Filter) {}

  file(name: string, real: string, named: boolean): void {
    const known = this.files.get(real);
    if (known) known.named ||= named;
    else this.files.set(real, { name, named });
  }

  folder(name: string, path: string, ignores: readonly Scope[], excludes: readonly Scope[]): void {
    let entries: Dirent[];
    const real = realpathSync(path);
    if (this.entered.has(real)) return;
    this.entered.add(real);
    try {
      entries = readdirSync(path, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
    } catch (error) {
      this.unreadable(name, error);
      return;
    }
    const hasIgnores = this.filter.honoursGitignore && entries.some((entry) => entry.name === '.gitignore');
    const scopes = hasIgnores ? [...ignores, ...gitignoreIn(path)] : ignores;
    for (const entry of entries) {
      if (NEVER_ENTERED.has(entry.name)) continue;
      const childName = name === '.' ? entry.name : `${name.replace(/\/+$/, '')}/${entry.name}`;
      const child = join(path, entry.name);
      const isSkipped = (isFolder: boolean): boolean =>
        isIgnored(scopes, child, isFolder) || excludes.some((scope) => isIgnored([scope], child, isFolder));
      const enter = (type: Dirent | Stats, realChild: string): void => {
        if (type.isDirectory() && !isSkipped(true)) this.folder(childName, child, scopes, excludes);
        else if (type.isFile() && this.filter.isWanted(childName) && !isSkipped(false))
          this.file(childName, realChild, false);
      };
      if (!entry.isSymbolicLink()) enter(entry, join(real, entry.name));
      else {
        this.links.push(() => {
          try {
            enter(statSync(child), realpathSync(child));
          } catch (error) {
            if (this.filter.isWanted(childName) && !isSkipped(false)) this.unreadable(childName, error);
          }
        });
      }
    }
  }

  /** Links come last, so that a file is reported under its own name when it has one. */
  followLinks(): void {
    for (const follow of this.links) follow();
  }

  private unreadable(name: string, error: unknown): void {
    const remedy = 'make it readable, or leave it out with --exclude';
    this.gaps.push(fileGap(name, { reason: causeOf(error), remedy, blocking: true }));
  }
}

/** Lists the files that the caller named, and the wanted ones in the folders that they named. */
export function listFiles(cwd: string, paths: readonly string[], filter: Filter): Listing {
  const walker = new Walker(filter);
  const anchored = (patterns: readonly string[]): string[] => patterns.map((pattern) => pattern.replace(/^\.\//, '/'));
  const patterns = anchored(filter.exclude.flatMap((own) => (own.root ? [] : own.patterns)));
  const fixed = [
    scopeOf(cwd, patterns),
    ...filter.exclude.flatMap((own) => (own.root ? [scopeOf(own.root, anchored(own.patterns))] : [])),
  ];
  const scopes = [...fixed];
  for (const given of paths) {
    const name = given.replaceAll(sep, '/');
    const path = resolve(cwd, given);
    const stats = given === '-' ? undefined : statArgument(given, cwd);
    if (!stats) walker.file('-', '-', true);
    else if (stats.isDirectory()) {
      const excludes = fixed.filter((scope) => !isIgnored([scope], path, true));
      const fromFolder = scopeOf(path, patterns);
      scopes.push(fromFolder);
      walker.folder(name, path, filter.honoursGitignore ? gitignoresAbove(path) : [], [...excludes, fromFolder]);
    } else if (!fixed.some((scope) => isIgnored([scope], path, false)))
      walker.file(name, stats.isFile() ? realpathSync(path) : path, true);
  }
  walker.followLinks();
  const isExcluded = (name: string): boolean => scopes.some((scope) => isIgnored([scope], resolve(cwd, name), false));
  return { files: [...walker.files.values()], gaps: walker.gaps, isExcluded };
}
