import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import yaml from 'js-yaml';
import { expect, onTestFinished } from 'vitest';
import { check, fix } from '../../src/index.ts';

export const CLI = resolve('dist/cli.js');

/** A folder with these files, removed when the test ends. An object is written as YAML. */
export function folder(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'seaworthy-test-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), Buffer.isBuffer(content) ? content : asYaml(content));
  }
  return root;
}

export function asYaml(content) {
  if (typeof content === 'string') return content;
  return [content]
    .flat()
    .map((object) => yaml.dump(object, { noRefs: true }))
    .join('---\n');
}

export const read = (root, name) => readFileSync(join(root, name), 'utf8');

export const checkFiles = (files, options = {}) => check({ paths: ['.'], cwd: folder(files), to: '1.34', ...options });

async function* streamOf(content) {
  yield Buffer.isBuffer(content) ? content : asYaml(content);
}

export const checkText = (content, options = {}) =>
  check({ paths: ['-'], stdin: streamOf(content), to: '1.34', ...options });

async function fixOnce(content, options) {
  let text = '';
  const onResult = (_file, _before, after) => {
    text = Buffer.from(after).toString();
  };
  const report = await fix({ paths: ['-'], stdin: streamOf(content), to: '1.34', onResult, ...options });
  return { ...report, text };
}

/** Fixes a manifest, and asserts that a second run changes nothing. */
export async function fixText(content, options = {}) {
  const result = await fixOnce(content, options);
  expect((await fixOnce(result.text, options)).text).toBe(result.text);
  return result;
}

export async function fixObject(object, options = {}) {
  const result = await fixText(object, options);
  return { ...result, object: yaml.load(result.text) };
}

export function cli(args, { env = {}, ...options } = {}) {
  const { NO_COLOR: _, FORCE_COLOR: __, ...inherited } = process.env;
  const fullEnv = { ...inherited, KUBECONFIG: '/dev/null', ...env };
  return spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    env: fullEnv,
    ...options,
  });
}

export const slug = ({ id }) => id.slice(id.indexOf('/') + 1);
export const slugs = ({ findings }) => findings.map(slug);
export const places = ({ findings }) => findings.map(({ location: { file, line } }) => `${file}:${line}`);
export const blocking = ({ gaps }) => gaps.filter((gap) => gap.blocking);
