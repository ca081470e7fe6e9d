import { readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { assetFile } from '../locations.ts';
import type { Host } from '../model/host.ts';
import { ByteSources, type Chunks } from './bytes.ts';
import { readContents } from './contents.ts';
import { listFiles } from './list-files.ts';

function orElse<Result>(attempt: () => Result, fallback: Result): Result {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}

/** Archives and other programs are rarely needed, so their code is loaded when they are. */
export function createHost(cwd: string, stdin: Chunks | undefined): Host {
  const sources = new ByteSources(cwd, stdin);
  const absolute = (name: string): string => resolve(cwd, name);
  return {
    absolute,
    asset: (name) => readFileSync(assetFile(name)),
    list: (paths, filter) => listFiles(cwd, paths, filter),
    read: async (name) => readContents(sources.open(name)),
    kindOf: (name) => orElse(() => (statSync(absolute(name)).isDirectory() ? 'folder' : 'file'), undefined),
    sizeOf: (name) => orElse(() => statSync(absolute(name)).size, 0),
    entries: (folder) => orElse(() => readdirSync(absolute(folder)).sort(), []),
    peek: (name) => sources.peek(name),
    async *members(name) {
      yield* (await import('./archives.ts')).members(sources.open(name));
    },
    unpack: async (name) => (await import('./archives.ts')).unpack(absolute(name)),
    run: async (program, args, scratch) => (await import('./run.ts')).runInScratch(program, args, scratch, cwd),
  };
}
