import { writeFileSync } from 'node:fs';

/** Writes a file that only its owner can read, through to the disk. Throws if it exists. */
export function createPrivateFile(path: string, text: string): void {
  writeFileSync(path, text, { flag: 'wx', mode: 0o600, flush: true });
}
