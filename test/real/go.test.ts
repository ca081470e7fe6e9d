import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { check, fix } from '../../src/index.ts';
import { grader, SHARED } from '../support/real.ts';

test('the Go cases pass', () => {
  const cases = readdirSync(join(SHARED, 'cases/go')).map((name) => join(SHARED, 'cases/go', name));
  expect(grader('cases', ...cases).stdout).toBe(`cases: ${cases.length} passed, 0 failed\n`);
});

describe('a provider, with the Go compiler as judge', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'seaworthy-go-'));
  cpSync('test/go/provider', cwd, { recursive: true });
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  const upgrade = { paths: ['.'], cwd, from: '1.21', to: ['1.25', 'cluster-api@1.5'] };
  // Without optimising, the dependencies build in half the time.
  const env = {
    ...process.env,
    CGO_ENABLED: '0',
    GOFLAGS: "-mod=mod -buildvcs=false '-gcflags=all=-N -l -dwarf=false'",
  };
  const run = (program, ...args) => {
    const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
    return { status, output: `${error ?? ''}${stdout}${stderr}`.replace(/^go: downloading .*\n/gm, '') };
  };
  const passes = (...command) => {
    const { status, output } = run(...command);
    expect(status, output).toBe(0);
  };
  const bump = () => {
    const modules = ['cluster-api@v1.5.0', 'controller-runtime@v0.15.0'];
    passes('go', 'get', ...modules.map((module) => `sigs.k8s.io/${module}`));
  };

  test('builds against the old versions', () => {
    passes('go', 'build', './...');
    expect(run('gofmt', '-l', '.').output).toBe('');
  });

  test('with only the versions raised, its webhook compiles and is not registered', () => {
    bump();
    expect(run('go', 'test', './api', '-run', 'TestRegistration').output).toContain('webhook is not registered');
  });

  test('each line that the compiler then refuses has an error', async () => {
    const { output } = run('go', 'build', '-gcflags=./...=-e', './...');
    const refused = new Set(output.match(/^\S+\.go:\d+/gm));
    const errors = (await check(upgrade)).findings.filter(({ severity }) => severity === 'error');
    const predicted = errors.map(({ location }) => `${location.file}:${location.line}`);
    expect(refused.size).toBeGreaterThan(10);
    // A type that lacks a method is reported at that method, and not again where the type is used.
    const isElsewhere = (place) => new RegExp(`^${place}:.*(counter|Guard) does not implement`, 'm').test(output);
    expect([...refused].filter((place) => !predicted.includes(place) && !isElsewhere(place))).toEqual([]);
  });

  test('once fixed, it passes vet, gofmt and its tests, and the webhook is registered', async () => {
    const { findings, gaps } = await fix(upgrade);
    expect([...findings, ...gaps.filter(({ blocking }) => blocking)]).toEqual([]);
    expect(run('gofmt', '-d', '.').output).toBe('');
    passes('go', 'vet', './...');
    passes('go', 'test', './...');
    expect((await fix(upgrade)).fixes).toEqual([]);
  });
});
