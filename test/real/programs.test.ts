import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadKnowledge } from '../../src/api/knowledge.ts';
import { stepAt } from '../../src/engine/judge.ts';
import { askAboutFlag, commandLine, outputOf } from '../../tools/lib/probe.ts';
import { checkText, fixText, folder } from '../support/project.ts';
import { apiserver, SHARED } from '../support/real.ts';

const { programs, products } = loadKnowledge();
const changes = products.flatMap((product) => product.changes);

describe.each(['1.18', '1.24', '1.29', '1.34'])('the binaries of %s', (release) => {
  const has = (key) => programs.releasesWith(key).includes(release);

  test('take every flag that the knowledge says they have, and refuse every other', async () => {
    const binaries = apiserver('bin', release);
    const owners = new Map();
    for (const name of programs.namesUnder('flag ')) {
      const [owner, flag] = name.split(' --');
      if (!owner.includes(' ') || has(`command ${owner}`)) owners.set(owner, [...(owners.get(owner) ?? []), flag]);
    }
    const disagreements = async ([owner, flags]) => {
      const [program, ...words] = owner.split(' ');
      const command = commandLine(binaries, program, words.join(' '));
      const isKnown = (flag) => has(`flag ${owner} --${flag}`);
      // The parser stops at the first flag or value that it refuses, so one run clears all the flags before that.
      const doubtful = flags.filter((flag) => !isKnown(flag));
      for (let rest = flags.filter(isKnown); rest.length > 0; ) {
        const output = await outputOf([...command, '--help', ...rest.map((flag) => `--${flag}=1`)]);
        const [, unknown, invalid] =
          /unknown flag: --(\S+?)"?$|invalid argument "1" for "(?:-\w, )?--([^"]+)"/m.exec(output) ?? [];
        if (unknown) doubtful.push(unknown);
        const at = rest.indexOf((unknown ?? invalid)?.replaceAll('_', '-'));
        rest = unknown || invalid ? rest.slice(Math.max(at, 0) + 1) : [];
      }
      // The knowledge has every name with dashes, which the programs before 1.23 do not take for underscores.
      const help = doubtful.some(isKnown) ? await outputOf([...command, '--help']) : '';
      const spelt = (flag) => [flag.replaceAll('-', '_')].find((name) => help.includes(` --${name} `)) ?? flag;
      const answers = await Promise.all(doubtful.map((flag) => askAboutFlag(command, spelt(flag))));
      return doubtful
        .filter((flag, index) => answers[index].isAccepted !== isKnown(flag))
        .map((flag) => `${owner} --${flag}`);
    };
    expect([...owners.values()].flat().length).toBeGreaterThan(1500);
    expect((await Promise.all([...owners].map(disagreements))).flat()).toEqual([]);
  });

  test("agree on kubeadm's own gates", async () => {
    const list = [join(apiserver('bin', release), 'kubeadm'), 'config', 'images', 'list'];
    for (const name of programs.namesUnder('kubeadm-gate ')) {
      const output = await outputOf([...list, `--kubernetes-version=v${release}.0`, `--feature-gates=${name}=true`]);
      const { findings } = await checkText(`#!/bin/sh\nkubeadm init --feature-gates=${name}=true\n`, { to: release });
      const isRefused = findings.some(({ severity }) => severity === 'error');
      expect(isRefused, name).toBe(output.includes('unrecognized feature-gate'));
    }
  });

  test('are never said to lack what they have', () => {
    const wrong = changes.filter(({ subjects: [key], history, rule, with: params }) => {
      const isPlain = (rule === 'term' && !params?.matches) || rule === 'gate';
      return isPlain && programs.releasesWith(key) && has(key) && stepAt(history, release)?.status === 'absent';
    });
    expect(wrong.map(({ id }) => id)).toEqual([]);
  });
});

/** The independent measurement takes these for unlocked. */
const LOCKS_IT_MISSES = { 1.34: ['BtreeWatchCache', 'CustomResourceFieldSelectors', 'RetryGenerateName'] };

test.each(Object.entries(LOCKS_IT_MISSES))('the scheduler of %s refuses to turn off %j', async (release, names) => {
  const scheduler = [join(apiserver('bin', release), 'kube-scheduler'), '--secure-port=0', `--kubeconfig=${devNull}/a`];
  for (const name of names)
    expect(await outputOf([...scheduler, `--feature-gates=${name}=false`])).toContain(
      `${name} to false, feature is locked`,
    );
});

test.each(programs.measured())('the gates of %s are those of an independent measurement', async (release) => {
  const { gates, refused } = JSON.parse(readFileSync(join(SHARED, 'measured', release, 'feature-gates.json'), 'utf8'));
  const settings = [
    ...Object.entries(gates).map(([name, { locked, default: preset }]) => [
      name,
      !preset,
      Boolean(locked || LOCKS_IT_MISSES[release]?.includes(name)),
    ]),
    ...refused.map((name) => [name, true, true]),
  ];
  const featureGates = Object.fromEntries(settings.map(([name, value]) => [name, value]));
  const config = { apiVersion: 'kubescheduler.config.k8s.io/v1', kind: 'KubeSchedulerConfiguration', featureGates };
  const { findings } = await checkText(config, { to: release });
  const stopping = findings.filter(({ severity, field }) => severity === 'error' && field.startsWith('featureGates.'));
  expect(stopping.map(({ field }) => field.split('.')[1]).sort()).toEqual(
    settings.flatMap(([name, , stops]) => (stops ? [name] : [])).sort(),
  );
});

test('a command line that stops kube-apiserver 1.25 starts it once fixed', async () => {
  const flags =
    '--insecure-port=0 --kubelet-https=true --service-account-api-audiences=shop --feature-gates=TTLAfterFinished=true,IPv6DualStack=true';
  const stopped = spawnSync(join(apiserver('bin', '1.25'), 'kube-apiserver'), ['--help', ...flags.split(' ')], {
    encoding: 'utf8',
  });
  expect(stopped.stderr).toContain('unknown flag: --insecure-port');

  const { text, findings } = await fixText(`KUBE_APISERVER_ARGS="${flags}"\n`, { from: '1.24', to: '1.25' });
  expect(findings).toEqual([]);
  const directory = folder();
  try {
    const start = (line) =>
      spawnSync(join(SHARED, 'bin/apiserver'), ['up', '1.25', directory, ...line.split(' ')]).status;
    expect([start(flags) === 0, start(/"(.*)"/.exec(text)[1]) === 0]).toEqual([false, true]);
  } finally {
    apiserver('down', directory);
  }
});
