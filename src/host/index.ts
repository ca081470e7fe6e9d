import { resolve } from 'node:path';
import type { Host } from '../model/host.ts';
import { readContents } from './contents.ts';
import { listFiles } from './list-files.ts';

export function createHost(cwd: string, stdin: AsyncIterable<Uint8Array | string> | undefined): Host {
  return {
    list: (paths, exclude, wanted) => listFiles(cwd, paths, exclude, wanted),
    read: (name) => readContents(name === '-' ? (stdin ?? process.stdin) : resolve(cwd, name)),
  };
}
