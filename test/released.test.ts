import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadKnowledge } from '../src/api/knowledge.ts';
import { EXIT } from '../src/cli/exit-code.ts';
import { createProgram } from '../src/cli/program.ts';
import * as library from '../src/index.ts';
import { childrenOf } from '../src/model/value.ts';
import { cli, folder, slugs } from './support/project.ts';

// What is in `test/released` has been promised: add to it, and never take from it. `RECORD=1 npm test` adds what is new.
const SURFACE = 'test/released/surface.txt';

function fieldsOf(value, path) {
  return childrenOf(value).flatMap(([key, child]) => {
    const own = typeof key === 'number' ? `${path}[]` : `${path}.${key}`;
    return [`${own} ${Array.isArray(child) ? 'array' : typeof child}`, ...fieldsOf(child, own)];
  });
}

function commandLines() {
  return createProgram('seaworthy', '', () => {}).commands.flatMap((command) =>
    command.options.flatMap(({ long, short, argChoices = [] }) =>
      [long, ...(short ? [short] : []), ...argChoices.map((choice) => `${long}=${choice}`)].map(
        (flag) => `flag ${command.name()} ${flag}`,
      ),
    ),
  );
}

function sample() {
  const cwd = folder();
  cpSync('test/released/format-1', cwd, { recursive: true });
  return (...args) => JSON.parse(cli([...args, '-o', 'json'], { cwd }).stdout);
}

test('every export, flag, exit code, JSON field and id that was released is still there', () => {
  const run = sample();
  const commands = [
    ['check'],
    ['plan'],
    ['changes'],
    ['callers', 'deploy'],
    ['explain', 'beta-os-label'],
    ['merge', 'report.json', 'report.json'],
    ['fix'],
  ];
  const now = new Set([
    ...Object.keys(library).map((name) => `export ${name}`),
    ...[...readFileSync('src/index.ts', 'utf8').matchAll(/\b[A-Z]\w+/g)].map(([name]) => `export ${name}`),
    ...commandLines(),
    ...Object.entries(EXIT).map(([name, code]) => `exit ${name} ${code}`),
    ...commands.flatMap((args) => fieldsOf(run(...args), `json ${args[0]} `)),
    ...loadKnowledge().products.flatMap(({ changes }) => changes.map(({ id }) => `id ${id}`)),
  ]);
  const released = readFileSync(SURFACE, 'utf8').split('\n').filter(Boolean);
  if (process.env.RECORD) writeFileSync(SURFACE, `${[...new Set([...released, ...now])].sort().join('\n')}\n`);
  expect(released.filter((line) => !now.has(line))).toEqual([]);
  expect(now.size, 'record what is new').toBe(process.env.RECORD ? now.size : released.length);
});

test('a configuration, baseline, product, report and shards of format 1 open', () => {
  const run = sample();
  const report = run('check');
  expect(slugs(report)).toEqual([
    'batch-v1beta1-cronjob',
    'batch-v1beta1-cronjob',
    'extensions-v1beta1-ingress',
    'widget-colour',
  ]);
  expect(report.ignored.map(({ ignoredBy }) => ignoredBy.by).sort()).toEqual(['baseline', 'comment', 'config']);
  const saved = JSON.parse(readFileSync(join('test/released/format-1', 'report.json'), 'utf8'));
  expect(run('merge', 'report.json')).toEqual(saved);
  expect(run('merge', 'shard-1.json', 'shard-2.json')).toEqual(saved);
});
