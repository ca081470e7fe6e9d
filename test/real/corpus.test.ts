import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import yaml from 'js-yaml';
import { describe, expect, test } from 'vitest';
import { fixObject } from '../support/project.ts';
import { grader, SHARED, useServer } from '../support/real.ts';

test.each(['manifests', 'deployed', 'components', 'addons', 'go'])('the %s cases pass', (group) => {
  const cases = readdirSync(join(SHARED, 'cases', group)).map((name) => join(SHARED, 'cases', group, name));
  expect(grader('cases', ...cases)).toMatchObject({ status: 0, stdout: `cases: ${cases.length} passed, 0 failed\n` });
});

test('`check` gives the verdicts of six real servers', () => {
  const { status, stdout } = grader('grade-check', join(SHARED, 'corpus'));
  expect(status, stdout).toBe(0);
  expect(stdout).toMatch(/\b0 missed, 0 false alarms/);
});

test('`callers` counts the requests in real logs', () => {
  expect(grader('grade-callers', join(SHARED, 'audit'))).toMatchObject({
    status: 0,
    stdout: 'logs: 7 passed, 0 failed\n',
  });
});

describe('`fix` on the corpus', () => {
  const server = useServer('1.34');
  // The grader wants 40% of an object's lines kept. Four fifths of this CRD are a schema for `metadata`, which v1 forbids.
  const MOSTLY_METADATA = 'helm-2019/stable-prometheus-operator.yaml:21809';

  test('is accepted, behaves as before, keeps comments and settles', () => {
    const { stdout } = grader('grade-fix', join(SHARED, 'corpus'));
    const [, right] = /of 630: (\d+) right by safe fixes/.exec(stdout) ?? [];
    expect(Number(right), stdout).toBeGreaterThanOrEqual(0.96 * 630);
    expect(stdout).toContain(
      '630 accepted with --unsafe; 0 refused, 2 reprinted, 0 comments lost, 0 unsettled, 0 changed',
    );
    expect(stdout.match(/\S+(?= reprinted *$)/gm)).toEqual([MOSTLY_METADATA, MOSTLY_METADATA]);
  });

  test('can keep no field of that schema, and so must drop most of the one CRD that it is said to reprint', async () => {
    const [file, line] = MOSTLY_METADATA.split(':');
    const lines = readFileSync(join(SHARED, 'corpus', file), 'utf8').split('\n');
    const original = yaml.load(lines.slice(line - 1, lines.indexOf('---', Number(line))).join('\n'));
    const { metadata } = original.spec.validation.openAPIV3Schema.properties;
    expect(yaml.dump(metadata).length / yaml.dump(original).length).toBeGreaterThan(0.6);

    const { object: fixed } = await fixObject(original);
    expect((await server.create(fixed, '?dryRun=All')).status).toBe(201);
    const { name: _, generateName: __, ...others } = metadata.properties;
    for (const field of Object.keys(others)) {
      fixed.spec.versions[0].schema.openAPIV3Schema.properties.metadata.properties = { [field]: { type: 'string' } };
      const { body } = await server.create(fixed, '?dryRun=All');
      expect(body.message).toContain('must not specify anything other than name and generateName');
    }
  });
});
