import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createHost } from '../../src/host/index.ts';
import { check, fix } from '../../src/index.ts';
import { shippedLibraries } from '../../src/readers/go/libraries.ts';
import { SHARED } from '../support/real.ts';

test('the generated tables agree with an independent list of what 0.15 and 1.5 changed', () => {
  const libraries = shippedLibraries(createHost('.'));
  const rows = readFileSync(join(SHARED, 'facts/go-api-changes.tsv'), 'utf8').trim().split('\n').slice(1);
  const disagreements = rows.filter((row) => {
    const [version, change, path, symbol] = row.split('\t');
    const [product, release] = version.split('@');
    const library = libraries.find((one) => one.product === product).load();
    const name = symbol === '(package)' ? path : `${path}.${symbol}`;
    const [before, after] = [library.at(name, library.known[0]), library.at(name, release)];
    if (change === 'deprecated') return after?.deprecated === undefined;
    if (change === 'interface-method-added') return before || !after;
    return !before || (change === 'changed' ? !after || JSON.stringify(before) === JSON.stringify(after) : after);
  });
  expect(rows.length).toBeGreaterThan(200);
  // The providers under `test/infrastructure` are programs, and no library.
  expect(disagreements.filter((row) => !row.includes('/test/infrastructure/'))).toEqual([]);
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
