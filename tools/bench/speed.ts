import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ApiServer } from '../lib/api-server.ts';
import { fillCluster } from '../lib/fill-cluster.ts';
import {
  type Benchmarks,
  CORPUS,
  checkOf,
  compare,
  kubectlLabel,
  repeatedCorpus,
  report,
  scratch,
  seaworthy,
  shared,
} from './harness.ts';

const NODE = { name: '`node -e 0`', command: [process.execPath, '-e', '0'] };

export const SPEED: Benchmarks = {
  version() {
    compare(seaworthy('`--version`', '--version'), [NODE, '1.5x'], 21);
  },
  small() {
    const check = seaworthy(
      '`check`, one small file',
      'check',
      'examples/backup.yaml',
      '--from',
      '1.24',
      '--to',
      '1.25',
    );
    compare(check, [NODE, '2.5x'], 21);
  },
  check() {
    const file = repeatedCorpus(2);
    compare(checkOf(file), [kubectlLabel(file), '1.0x, 200 MB']);
  },
  rehearse() {
    for (const release of ['1.22', '1.34']) {
      const binaries = [shared('apiserver', 'bin', release), shared('apiserver', 'tools')].map(
        (one) => `--binaries=${one}`,
      );
      const rehearse = seaworthy(
        `\`rehearse --to ${release}\`, the corpus`,
        'rehearse',
        CORPUS,
        '--to',
        release,
        ...binaries,
      );
      compare(rehearse, [seaworthy('`check`', 'check', CORPUS, '--to', release), '60 s'], 1);
    }
  },
  fix() {
    const copy = join(scratch, 'corpus');
    const reset = (): void => {
      rmSync(copy, { recursive: true, force: true });
      cpSync(CORPUS, copy, { recursive: true });
      execFileSync('chmod', ['-R', 'u+w', copy]);
    };
    const fix = { ...seaworthy('`fix`, the corpus', 'fix', copy, '--to', '1.34'), reset };
    compare(fix, [seaworthy('`check`', 'check', CORPUS, '--to', '1.34'), '3x']);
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
    compare(seaworthy('`callers`, 1 GB of log, gzipped', ...args), [gzip, '1.0x, 150 MB']);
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
      compare(seaworthy(`\`check --to ${to}\`, ${files} Go files`, 'check', tree, '--to', to), [gofmt, '1.5x, 300 MB']);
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
      compare(seaworthy(`\`check --cluster\`, ${report(...args).checked.objects} objects`, ...args), [kubectl, '1.0x']);
    } finally {
      shared('apiserver', 'down', folder);
    }
  },
};
