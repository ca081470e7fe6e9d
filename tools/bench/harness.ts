import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CallerReport, Report } from '../../src/index.ts';
import { figure } from '../../src/model/words.ts';
import { type Contender, measure } from '../lib/measure.ts';

export type Benchmarks = Record<string, () => void | Promise<void>>;
export type Baseline = [Contender, target: string];

export const CORPUS = '../shared/corpus';
export const scratch: string = mkdtempSync(join(tmpdir(), 'seaworthy-bench-'));

export function seaworthy(name: string, ...args: string[]): Contender {
  return { name, command: [process.execPath, 'dist/cli.js', ...args], exits: [0, 1] };
}

export function shared(program: string, ...args: string[]): string {
  return execFileSync(`../shared/bin/${program}`, args, { encoding: 'utf8' }).trim();
}

export function report(...args: string[]): Report & CallerReport {
  const command = ['dist/cli.js', ...args, '--fail-on=never', '-o', 'json'];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 30 }));
}

export function saved(name: string, text: string): string {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function repeatedCorpus(times: number): string {
  const names = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((name) => /\.ya?ml$/.test(name));
  const once = names.map((name) => `---\n${readFileSync(join(CORPUS, name), 'utf8')}\n`).join('');
  return saved(`corpus-${times}.yaml`, once.repeat(times));
}

export function checkOf(file: string): Contender {
  const args = ['check', file, '--from', '1.15', '--to', '1.34'];
  return seaworthy(`\`check\`, ${figure(report(...args).checked.objects)} objects in one file`, ...args);
}

export function kubectlLabel(file: string): Contender {
  const label = ['label', '--kubeconfig=/dev/null', '--local', '-o', 'name', '-f', file, 'bench=1'];
  return { name: '`kubectl label --local`', command: [join(shared('apiserver', 'bin', '1.34'), 'kubectl'), ...label] };
}

/** Prints a row of the table for each baseline. */
export function compareAll(ours: Contender, baselines: readonly Baseline[], rounds: number): void {
  const [mine, ...theirs] = measure([ours, ...baselines.map(([contender]) => contender)], rounds, scratch);
  const { seconds = 0, megabytes } = mine ?? {};
  for (const [index, [{ name }, target]] of baselines.entries()) {
    const other = theirs[index]?.seconds ?? 0;
    const cells = [`${seconds.toFixed(2)} s`, `${megabytes?.toFixed(0)} MB`, `${name}, ${other.toFixed(2)} s`];
    console.log(`| ${[ours.name, ...cells, `${(seconds / other).toFixed(2)}x`, target].join(' | ')} |`);
  }
}

export function compare(ours: Contender, baseline: Baseline, rounds = 5): void {
  compareAll(ours, [baseline], rounds);
}
