import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { explain } from '../../src/index.ts';
import { SHARED } from '../support/real.ts';

const tableRows = (text) =>
  text.split('\n').filter((line, index, all) => /^\| [^-]/.test(line) && !/^\| ?-/.test(all[index + 1]));
const shared = (...names) => names.map((name) => readFileSync(join(SHARED, name), 'utf8')).join('\n');

const FISSION = shared('sources/fission-1.25-upgrade-notes.txt');
const ADD_ONS = shared(
  'sources/fission-1.25-upgrade-notes.txt',
  'sources/olm-crd-pruning-bug.txt',
  'sources/cluster-api-1.4-to-1.5.txt',
);
const KUBERNETES = shared('facts/kubernetes-1.10-1.20.md', 'facts/kubernetes-1.21-1.37.md');

describe.each([
  { name: 'kubernetes', text: KUBERNETES, rows: tableRows(KUBERNETES) },
  { name: 'add-ons', text: ADD_ONS, rows: FISSION.match(/• .*/g) },
])('the table for $name', ({ name, text, rows }) => {
  const entries = readFileSync(`test/real/coverage/${name}.txt`, 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line))
    .map((line) => line.split(' => '));

  test('accounts for every row of the facts', () => {
    expect(rows.length).toBeGreaterThan(10);
    expect(rows.filter((row) => !entries.some(([words]) => row.includes(words)))).toEqual([]);
  });

  test('names only rows that are there', () => {
    expect(entries.filter(([words]) => !text.includes(words))).toEqual([]);
  });

  test('names only changes that exist', () => {
    const ids = entries.flatMap(([, answer]) => (answer.startsWith('none: ') ? [] : answer.split(' ')));
    for (const id of ids) expect.soft(() => explain(id), id).not.toThrow();
  });
});
