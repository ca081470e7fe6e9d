import { expect } from 'vitest';
import { check, fix } from '../../src/index.ts';
import { folder, read } from '../support/project.ts';

const CR = 'sigs.k8s.io/controller-runtime';
const PACKAGES = {
  context: 'context',
  os: 'os',
  time: 'time',
  batchv1beta1: 'k8s.io/api/batch/v1beta1',
  corev1: 'k8s.io/api/core/v1',
  extensions: 'k8s.io/api/extensions/v1beta1',
  runtime: 'k8s.io/apimachinery/pkg/runtime',
  schema: 'k8s.io/apimachinery/pkg/runtime/schema',
  wait: 'k8s.io/apimachinery/pkg/util/wait',
  kubernetes: 'k8s.io/client-go/kubernetes',
  alpha3: 'sigs.k8s.io/cluster-api/api/v1alpha3',
  alpha4: 'sigs.k8s.io/cluster-api/api/v1alpha4',
  clusterv1: 'sigs.k8s.io/cluster-api/api/v1beta1',
  remote: 'sigs.k8s.io/cluster-api/controllers/remote',
  feature: 'sigs.k8s.io/cluster-api/feature',
  framework: 'sigs.k8s.io/cluster-api/test/framework',
  util: 'sigs.k8s.io/cluster-api/util',
  predicates: 'sigs.k8s.io/cluster-api/util/predicates',
  ctrl: CR,
  client: `${CR}/pkg/client`,
  fake: `${CR}/pkg/client/fake`,
  controller: `${CR}/pkg/controller`,
  event: `${CR}/pkg/event`,
  workqueue: 'k8s.io/client-go/util/workqueue',
  handler: `${CR}/pkg/handler`,
  source: `${CR}/pkg/source`,
  admission: `${CR}/pkg/webhook/admission`,
};

/** A Go file that imports what its body uses. */
export function go(body) {
  const used = Object.entries(PACKAGES).filter(([name]) => new RegExp(`(?<![\\w./"])${name}\\.[A-Z]`).test(body));
  return `package main\n\nimport (\n${used.map(([name, path]) => `\t${name} "${path}"\n`).join('')})\n\n${body}\n`;
}

export const goMod = (...requires) => `module example.com/m\n\n${requires.map((one) => `require ${one}\n`).join('')}`;

const filesOf = (content) => ({
  'go.mod': goMod(),
  ...(typeof content === 'string' ? { 'a.go': go(content) } : content),
});

export const checkGo = (content, to, from) => check({ paths: ['.'], cwd: folder(filesOf(content)), to, from });

export const verdicts = async (...args) =>
  (await checkGo(...args)).findings.map(({ severity, id }) => `${severity} ${id}`);

/** Fixes a module, and asserts that a second run changes nothing. */
export async function fixGo(content, to, options = {}) {
  const cwd = folder(filesOf(content));
  const report = await fix({ paths: ['.'], cwd, to, ...options });
  expect((await fix({ paths: ['.'], cwd, to, ...options })).fixes).toEqual([]);
  return { ...report, text: read(cwd, 'a.go'), read: (name) => read(cwd, name) };
}
