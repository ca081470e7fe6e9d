// Times the built program against baselines in the same run. See docs/benchmark.md.
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { scratch } from './bench/harness.ts';
import { peers } from './bench/peers.ts';
import { SCALE } from './bench/scale.ts';
import { SPEED } from './bench/speed.ts';

const only = process.argv.slice(2);

try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log('| Run | Wall time | Peak memory | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |');
  for (const [name, benchmark] of Object.entries({ ...SPEED, peers, ...SCALE }))
    if (only.length === 0 || only.includes(name)) await benchmark();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
