import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { Script } from 'node:vm';
import type { run } from './program.ts';

export const PROGRAM = 'program.cjs';
export const BYTECODE = 'program.cache';

/**
 * Loads the bundled program with the bytecode that the build saved, as compiling it takes longer than checking a small
 * file. Another version of Node passes over that bytecode.
 */
export function loadProgram(folder: URL): { run: typeof run; script: Script } {
  const url = new URL(PROGRAM, folder);
  const cachedData = readFileSync(new URL(BYTECODE, folder));
  const script = new Script(readFileSync(url, 'utf8'), { filename: fileURLToPath(url), cachedData });
  const module = { exports: {} as { run: typeof run } };
  script.runInThisContext()(module, createRequire(url), fileURLToPath(url), url.href);
  return { run: module.exports.run, script };
}
