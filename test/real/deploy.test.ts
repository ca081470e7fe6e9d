import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { object } from '../support/objects.ts';
import { CLI, cli, folder } from '../support/project.ts';
import { useServer } from '../support/real.ts';

const server = useServer('1.34');
const documentsOf = (name) => yaml.loadAll(readFileSync(join('deploy', name), 'utf8'));

test('a server takes the Job and the CronJob, with no warning from the restricted Pod Security level', async () => {
  const labels = { 'pod-security.kubernetes.io/warn': 'restricted' };
  await server.create(object('v1', 'Namespace', { metadata: { name: 'seaworthy', labels } }));
  for (const one of [yaml.load(cli(['rbac']).stdout), ...['shards.yaml', 'standing-check.yaml'].flatMap(documentsOf)])
    expect(await server.create(one, '?fieldValidation=Strict')).toMatchObject({ status: 201, warnings: [] });
});

test("the Job's command, run once for each index, gives shards that merge into the whole report", () => {
  const [{ spec }] = documentsOf('shards.yaml');
  const [{ command, env }] = spec.template.spec.containers;
  const scratch = folder();
  symlinkSync(CLI, join(scratch, 'seaworthy'));
  const variables = {
    ...Object.fromEntries(env.map(({ name, value }) => [name, value])),
    REPORTS: scratch,
    PATH: scratch + delimiter + process.env.PATH,
  };
  const reports = Array.from({ length: spec.completions }, (_, index) => {
    execFileSync(command[0], command.slice(1), {
      cwd: 'examples',
      env: { ...variables, JOB_COMPLETION_INDEX: String(index) },
    });
    return join(scratch, `${index + 1}.json`);
  });
  expect(cli(['merge', ...reports]).stdout).toBe(
    cli(['check', '.', '--to', variables.TARGET], { cwd: 'examples' }).stdout,
  );
});
