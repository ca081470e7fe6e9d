import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_NAMES } from '../../src/formats/options.ts';
import { figure } from '../../src/model/words.ts';
import { parseDocument } from '../../src/syntax/parse.ts';
import { documentTexts } from '../../src/syntax/split.ts';
import type { Contender } from '../lib/measure.ts';
import {
  type Baseline,
  type Benchmarks,
  CORPUS,
  checkOf,
  compare,
  compareAll,
  repeatedCorpus,
  saved,
  scratch,
  seaworthy,
  shared,
} from './harness.ts';

const cronJob = (index: number): string =>
  `apiVersion: batch/v1beta1\nkind: CronJob\nmetadata:\n  name: job-${index}\n`;

function tenfold(runOf: (size: number) => Contender, usual: number, target = '12x'): void {
  compare(runOf(usual * 10), [{ ...runOf(usual), name: 'a tenth of it' }, target], 1);
}

function folderOf(files: number): Contender {
  for (let index = 0; index < files; index++) {
    const folder = `files-${files}/${Math.floor(index / 100)}`;
    mkdirSync(join(scratch, folder), { recursive: true });
    saved(`${folder}/${index}.yaml`, cronJob(index));
  }
  return seaworthy(`\`check\`, ${figure(files)} files`, 'check', join(scratch, `files-${files}`), '--to', '1.34');
}

function listOf(megabytes: number): Contender {
  const text = readFileSync(repeatedCorpus(1), 'utf8');
  const objects = documentTexts(text).map((document) => JSON.stringify(parseDocument(document).value, null, 4));
  const items: string[] = [];
  for (let size = 0; size < megabytes * 2 ** 20; size += items.at(-1)?.length ?? 0)
    items.push(objects[items.length % objects.length] ?? '');
  const file = saved(`list-${megabytes}.json`, `{"apiVersion": "v1", "items": [${items.join(',\n')}], "kind": "List"}`);
  return seaworthy(`\`check\`, a ${megabytes} MB \`List\``, 'check', file, '--to', '1.34');
}

function logOf(gigabytes: number): Contender {
  const log = join(scratch, `audit-${gigabytes}.log.gz`);
  shared('make-audit-log', `${gigabytes}G`, log);
  return seaworthy(`\`callers\`, ${gigabytes} GB of log`, 'callers', log, '--to', '1.25');
}

function reportsOf(findings: number): Contender {
  const file = saved(
    `findings-${findings}.yaml`,
    Array.from({ length: findings }, (_, index) => cronJob(index)).join('---\n'),
  );
  const reports = FORMAT_NAMES.map((name) => `--report=${name}=${join(scratch, `report.${name}`)}`);
  return seaworthy(
    `\`check\`, ${figure(findings)} findings in every format`,
    'check',
    file,
    '--to',
    '1.34',
    '--all',
    ...reports,
  );
}

/** What threads could gain. Shards give the whole report; halves, which join nothing across them, are the bound. */
function inTwo(): void {
  const folders = ['a', 'b'].map((half) => join(scratch, 'halves', half));
  for (const folder of folders)
    for (let copy = 0; copy < 5; copy++) cpSync(CORPUS, join(folder, String(copy)), { recursive: true });
  execFileSync('chmod', ['-R', 'u+w', ...folders]);
  const flags = ['--from=1.15', '--to=1.34', '--fail-on=never'];
  const atOnce = (name: string, one: string, other: string): Baseline => {
    const check = `"$0" dist/cli.js check ${flags.join(' ')}`;
    const script = `${check} ${one} & ${check} ${other} && wait $!`;
    return [{ name, command: ['sh', '-c', script, process.execPath, ...folders] }, 'None'];
  };
  const baselines = [
    atOnce('two shards at once', '"$@" --shard=1/2', '"$@" --shard=2/2'),
    atOnce('two halves at once', '"$1"', '"$2"'),
  ];
  compareAll(seaworthy('`check`, the corpus ten times, as files', 'check', ...folders, ...flags), baselines, 3);
}

export const SCALE: Benchmarks = {
  'many-objects': () => tenfold((times) => checkOf(repeatedCorpus(times)), 2),
  'many-files': () => tenfold(folderOf, 5000),
  'long-list': () => tenfold(listOf, 20, '12x, 400 MB'),
  'long-log': () => tenfold(logOf, 1, '12x, 150 MB'),
  'in-two': inTwo,
  'many-findings': () => tenfold(reportsOf, 10_000),
};
