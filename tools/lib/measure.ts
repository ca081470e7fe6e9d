import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Contender {
  name: string;
  command: string[];
  /** Any other exit code fails the benchmark: a program that gives up early is not fast. */
  exits?: number[];
  /** Runs before each timing, untimed. */
  reset?(): void;
}

export interface Measurement {
  seconds: number;
  /** Peak resident memory, for Node programs. */
  megabytes?: number;
}

function run({ name, command: [program = '', ...args], exits = [0], reset }: Contender, env = {}): number {
  reset?.();
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    env: { ...process.env, ...env },
    maxBuffer: 2 ** 30,
  });
  if (!exits.includes(status ?? -1)) throw new Error(`${name} exited with ${status}: ${error ?? stderr}`);
  return (performance.now() - start) / 1000;
}

/** An untimed first run warms the file cache, and has Node report its peak memory. */
function peakMemory(contender: Contender, scratch: string): number | undefined {
  const [file, probe] = [join(scratch, 'rss'), join(scratch, 'probe.cjs')];
  const record = `require('fs').writeFileSync(${JSON.stringify(file)}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(probe, `process.on('exit', () => ${record});`);
  rmSync(file, { force: true });
  run(contender, { NODE_OPTIONS: `--require ${JSON.stringify(probe)}` });
  return existsSync(file) ? Number(readFileSync(file, 'utf8')) / 1024 : undefined;
}

/** Median wall times. The runs take turns, so that a busy moment falls on all alike. */
export function measure(contenders: readonly Contender[], rounds: number, scratch: string): Measurement[] {
  const memory = contenders.map((contender) => peakMemory(contender, scratch));
  const times = Array.from({ length: rounds }, () => contenders.map((contender) => run(contender)));
  return contenders.map((_, index) => ({
    seconds: times.map((round) => round[index] ?? 0).sort((a, b) => a - b)[rounds >> 1] ?? 0,
    megabytes: memory[index],
  }));
}
