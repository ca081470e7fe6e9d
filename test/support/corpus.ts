import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHARED } from './real.ts';

export const CORPUS = join(SHARED, 'corpus');

let recorded = [];

/** What six real servers said of each object, in the order of the files. */
export function verdicts() {
  if (recorded.length === 0)
    recorded = readFileSync(join(CORPUS, 'verdicts.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return recorded;
}
