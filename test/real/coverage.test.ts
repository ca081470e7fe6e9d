import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/index.ts';
import { SHARED } from '../support/real.ts';

const tableRows = (text) =>
  text.split('\n').filter((line, index, all) => /^\| [^-]/.test(line) && !/^\| ?-/.test(all[index + 1]));
const shared = (...names) => names.map((name) => readFileSync(join(SHARED, name), 'utf8')).join('\n');

describe.each([['kubernetes', tableRows(shared('facts/kubernetes-1.10-1.20.md', 'facts/kubernetes-1.21-1.37.md'))]])(
  'the table for %s',
  (name, rows) => {
    const entries = readFileSync(`test/real/coverage/${name}.txt`, 'utf8')
      .split('\n')
      .filter((line) => /^[^#]/.test(line))
      .map((line) => line.split(' => '));

    test('accounts for every row of the facts', () => {
      expect(rows.length).toBeGreaterThan(10);
      expect(rows.filter((row) => !entries.some(([words]) => row.includes(words)))).toEqual([]);
    });

    test('names only rows that are there', () => {
      expect(entries.filter(([words]) => !rows.some((row) => row.includes(words)))).toEqual([]);
    });

    test('names only changes that exist', () => {
      const ids = entries.flatMap(([, answer]) => (answer.startsWith('none: ') ? [] : answer.split(' ')));
      for (const id of ids) expect.soft(() => explain(id), id).not.toThrow();
    });
  },
);
