// Times the built program against baselines in the same run. See docs/benchmark.md.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CallerReport, Report } from '../src/index.ts';
import { ApiServer } from './lib/api-server.ts';
import { fillCluster } from './lib/fill-cluster.ts';
import { type Contender, measure } from './lib/measure.ts';

const CORPUS = '../shared/corpus';
const scratch = mkdtempSync(join(tmpdir(), 'seaworthy-bench-'));
const only = process.argv.slice(2);

function seaworthy(name: string, ...args: string[]): Contender {
  return { name, command: [process.execPath, 'dist/cli.js', ...args], exits: [0, 1] };
}

function shared(program: string, ...args: string[]): string {
  return execFileSync(`../shared/bin/${program}`, args, { encoding: 'utf8' }).trim();
}

function report(...args: string[]): Report & CallerReport {
  const command = ['dist/cli.js', ...args, '--fail-on=never', '-o', 'json'];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 30 }));
}

function compare(ours: Contender, baseline: Contender, target: string, rounds = 5): void {
  const [mine, theirs] = measure([ours, baseline], rounds, scratch);
  if (!mine || !theirs) return;
  const cells = [
    ours.name,
    `${mine.seconds.toFixed(2)} s`,
    `${mine.megabytes?.toFixed(0)} MB`,
    `${baseline.name}, ${theirs.seconds.toFixed(2)} s`,
    `${(mine.seconds / theirs.seconds).toFixed(2)}x`,
    target,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

const BENCHMARKS: Record<string, () => void | Promise<void>> = {
  version() {
    const node = { name: '`node -e 0`', command: [process.execPath, '-e', '0'] };
    compare(seaworthy('`--version`', '--version'), node, '1.5x', 21);
  },
  check() {
    const names = readdirSync(CORPUS, { recursive: true, encoding: 'utf8' }).filter((name) => /\.ya?ml$/.test(name));
    const once = names.map((name) => `---\n${readFileSync(join(CORPUS, name), 'utf8')}\n`).join('');
    const file = join(scratch, 'objects.yaml');
    writeFileSync(file, once + once);
    const binaries = shared('apiserver', 'bin', '1.34');
    const args = ['check', file, '--from', '1.15', '--to', '1.34'];
    const name = `\`check\`, ${report(...args).checked.objects} objects in one file`;
    const label = ['label', '--kubeconfig=/dev/null', '--local', '-o', 'name', '-f', file, 'bench=1'];
    const kubectl = { name: '`kubectl label --local`', command: [join(binaries, 'kubectl'), ...label] };
    compare(seaworthy(name, ...args), kubectl, '1.0x, 200 MB');
  },
  fix() {
    const copy = join(scratch, 'corpus');
    const reset = (): void => {
      rmSync(copy, { recursive: true, force: true });
      cpSync(CORPUS, copy, { recursive: true });
      execFileSync('chmod', ['-R', 'u+w', copy]);
    };
    const fix = { ...seaworthy('`fix`, the corpus', 'fix', copy, '--to', '1.34'), reset };
    compare(fix, seaworthy('`check`', 'check', CORPUS, '--to', '1.34'), '3x');
  },
  callers() {
    const log = join(scratch, 'audit.log.gz');
    const truth = JSON.parse(shared('make-audit-log', '1G', log));
    const args = ['callers', log, '--to', '1.25'];
    const { callers, checked } = report(...args);
    const counted: Record<string, number> = {};
    for (const { user, requests } of callers) counted[user] = (counted[user] ?? 0) + requests;
    deepStrictEqual([checked.events, counted], [truth.events, truth.deprecated.requestsByUser]);
    const gzip = { name: '`gzip -dc`', command: ['gzip', '-dc', log] };
    compare(seaworthy('`callers`, 1 GB of log, gzipped', ...args), gzip, '1.0x, 150 MB');
  },
  go() {
    const tree = join(scratch, 'cluster-api');
    let files = 0;
    for (const folder of ['', '/test']) {
      const download = ['mod', 'download', '-json', `sigs.k8s.io/cluster-api${folder}@v1.11.0`];
      const { Dir } = JSON.parse(execFileSync('go', download, { cwd: scratch, encoding: 'utf8' }));
      for (const name of readdirSync(Dir, { recursive: true, encoding: 'utf8' })) {
        if (!/\.go$|go\.mod$/.test(name)) continue;
        cpSync(join(Dir, name), join(tree, folder, name));
        files += Number(name.endsWith('.go'));
      }
    }
    const gofmt = { name: '`gofmt -l`', command: ['gofmt', '-l', tree] };
    for (const to of ['1.37', 'cluster-api@1.14'])
      compare(seaworthy(`\`check --to ${to}\`, ${files} Go files`, 'check', tree, '--to', to), gofmt, '1.5x, 300 MB');
  },
  async cluster() {
    const folder = join(scratch, 'server');
    const kubeconfig = shared('apiserver', 'up', '1.34', folder);
    try {
      const kinds = await fillCluster(new ApiServer(kubeconfig), 10_000);
      const args = ['check', '--cluster', '--kubeconfig', kubeconfig];
      const get = [
        'get',
        kinds.join(),
        '-A',
        '-o',
        'json',
        '--kubeconfig',
        kubeconfig,
        '--cache-dir',
        join(scratch, 'cache'),
      ];
      const kubectl = {
        name: '`kubectl get -A -o json`',
        command: [join(shared('apiserver', 'bin', '1.34'), 'kubectl'), ...get],
      };
      compare(seaworthy(`\`check --cluster\`, ${report(...args).checked.objects} objects`, ...args), kubectl, '1.0x');
    } finally {
      shared('apiserver', 'down', folder);
    }
  },
};

try {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
  console.log('| Run | Wall time | Peak memory | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- | --- |');
  for (const [name, benchmark] of Object.entries(BENCHMARKS))
    if (only.length === 0 || only.includes(name)) await benchmark();
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
