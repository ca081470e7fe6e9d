import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadKnowledge } from '../src/api/knowledge.ts';
import { explain } from '../src/index.ts';
import { isBefore } from '../src/model/release.ts';
import { CHANGES, expand } from './support/examples.ts';
import { object } from './support/objects.ts';
import { checkText, fixText, slugs } from './support/project.ts';

const { products, catalog } = loadKnowledge();

test.each(CHANGES.filter(({ examples }) => examples.testedIn))('$id has a test of its own', ({ id, examples }) => {
  expect(readFileSync(examples.testedIn, 'utf8')).toContain(id.split('/')[1]);
});

describe.each(CHANGES.filter(({ examples }) => !examples.testedIn))('$id', ({ id, examples, history, fix }) => {
  const own = products.find((product) => id.startsWith(`${product.name}/`));
  const { name, releases } = own.releases.length > 0 ? own : products[0];
  const upgrade = (to) => ({ from: `${name}@${releases[0]}`, to: `${name}@${to}` });
  const target = examples.at ?? releases.at(-1);
  const found = async (example, to) =>
    (await checkText(expand(example), upgrade(to))).findings.filter((finding) => finding.id === id);

  test('flags its examples', async () => {
    for (const example of examples.flagged) expect(await found(example, target)).not.toEqual([]);
  });

  test('passes over their look-alikes', async () => {
    for (const example of examples.quiet) expect(await found(example, target)).toEqual([]);
  });

  const before = history[0] && releases.findLast((release) => isBefore(release, history[0].at));
  if (before) {
    test(`is quiet on ${before}`, async () => {
      for (const example of examples.flagged) expect(await found(example, before)).toEqual([]);
    });
  }

  if (fix) {
    test('is gone once fixed', async () => {
      for (const example of examples.flagged) {
        const { findings } = await fixText(expand(example), { to: `${name}@${target}`, unsafe: true });
        const left = findings.filter((one) => one.id === id && one.fix && one.fix.applicability !== 'manual');
        expect(left).toEqual([]);
      }
    });
  }
});

test('every release from 1.10 to 1.37 is known, with its source', () => {
  expect(catalog.releases).toEqual(Array.from({ length: 28 }, (_, index) => `1.${index + 10}`));
  for (const release of catalog.releases) expect(catalog.source(release)).toMatch(/^(measured on|read from) \S+/);
});

test('every change has a page with a source', () => {
  for (const { id } of products.flatMap(({ changes }) => changes)) expect(explain(id).sources, id).not.toEqual([]);
});

test.each([
  ['extensions/v1beta1', 'Ingress', '1.18', 'warning', 'networking.k8s.io/v1beta1'],
  ['extensions/v1beta1', 'Ingress', '1.22', 'error', 'networking.k8s.io/v1`'],
  ['flowcontrol.apiserver.k8s.io/v1beta1', 'FlowSchema', '1.26', 'error', 'v1beta3'],
  ['flowcontrol.apiserver.k8s.io/v1beta1', 'FlowSchema', '1.32', 'error', 'io/v1`'],
  ['extensions/v1beta1', 'PodSecurityPolicy', '1.16', 'error', 'policy/v1beta1'],
  ['batch/v1', 'CronJob', '1.20', 'error', 'batch/v1beta1'],
  ['batch/v2alpha1', 'CronJob', '1.18', 'error', 'batch/v1beta1'],
  ['resource.k8s.io/v1beta1', 'DeviceClass', '1.32', 'error', '--runtime-config'],
])('%s %s on %s is a %s that advises %s', async (apiVersion, kind, to, severity, advice) => {
  const { findings } = await checkText(object(apiVersion, kind), { to });
  expect(findings).toMatchObject([{ severity, advice: expect.stringContaining(advice) }]);
});

test('a pod rule covers every kind that holds a pod template', async () => {
  const template = { spec: { containers: [{ name: 'app', image: 'x' }], volumes: [{ name: 'a', flocker: {} }] } };
  const holders = [
    object('v1', 'Pod', template),
    object('v1', 'PodTemplate', { template }),
    object('v1', 'ReplicationController', { spec: { template } }),
    ...['Deployment', 'DaemonSet', 'StatefulSet', 'ReplicaSet'].map((kind) =>
      object('apps/v1', kind, { spec: { template } }),
    ),
    object('batch/v1', 'Job', { spec: { template } }),
    object('batch/v1', 'CronJob', { spec: { jobTemplate: { spec: { template } } } }),
    object('argoproj.io/v1alpha1', 'Rollout', { spec: { template } }),
  ];
  expect(slugs(await checkText(holders))).toEqual(holders.map(() => 'flocker-volume'));
});
