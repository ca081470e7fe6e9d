import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Ajv } from 'ajv';
import { parse as parseCsv } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES } from '../src/formats/options.ts';
import { CLEAN, CRON_JOB, object } from './support/objects.ts';
import { cli, folder, read } from './support/project.ts';

const job = (name) => object('batch/v1beta1', 'CronJob', { metadata: { name } });

/** Every format of one run. */
function reportsOf(files, ...flags) {
  const cwd = folder(files);
  const written = FORMAT_NAMES.map((name) => `--report=${name}=${name}.out`);
  const { status } = cli(['check', '.', '--from', '1.24', '--to', '1.25', ...written, ...flags], { cwd });
  return { status, ...Object.fromEntries(FORMAT_NAMES.map((name) => [name, read(cwd, `${name}.out`)])) };
}

test('SARIF fits its schema', () => {
  const path = createRequire(import.meta.url).resolve('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  // The schema is in draft 4, whose `id` later drafts spell `$id`. It uses nothing else that changed.
  const { id: _, $schema: __, ...schema } = JSON.parse(readFileSync(path, 'utf8'));
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
  const sarif = JSON.parse(
    reportsOf({ 'my app/a.yaml': CRON_JOB, 'b.yaml': 'apiVersion: v1\nkind: Pod\nspec: [' }).sarif,
  );
  expect(validate(sarif) || validate.errors).toBe(true);
  expect(sarif.runs[0].results[0]).toMatchObject({
    ruleId: 'kubernetes/batch-v1beta1-cronjob',
    level: 'error',
    locations: [{ physicalLocation: { artifactLocation: { uri: 'my%20app/a.yaml' }, region: { startLine: 1 } } }],
  });
  sarif.runs[0].results[0].level = 'fatal';
  expect(validate(sarif)).toBe(false);
});

test('no format hides a file that could not be read', () => {
  const { status, ...reports } = reportsOf({ 'a.yaml': CLEAN, 'broken.yaml': 'apiVersion: v1\nkind: Pod\nspec: [' });
  expect(status).toBe(3);
  expect(Object.keys(reports).filter((name) => !reports[name].includes('broken.yaml'))).toEqual([]);
});

test('objects that are alike have their own names in JUnit, and their own fingerprints in GitLab', () => {
  const { junit, gitlab } = reportsOf({ 'a.yaml': [job('a'), job('a')] });
  expect(new Set(junit.match(/<testcase .*?>/g)).size).toBe(2);
  expect(new Set(JSON.parse(gitlab).map(({ fingerprint }) => fingerprint)).size).toBe(2);
  expect(reportsOf({ 'a.yaml': CLEAN }).junit).toContain('tests="1" failures="0"');
});

test('GitHub gets no more than it shows', () => {
  const { github, markdown } = reportsOf({ 'a.yaml': Array.from({ length: 3000 }, (_, index) => job(`job-${index}`)) });
  expect(github.match(/^::error/gm)).toHaveLength(10);
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toContain('3,000');
});

describe('names from the input stay text', () => {
  test('in terminals and CI logs', () => {
    const { status: _, ...reports } = reportsOf({ 'a.yaml': job('a\u001B[2J\u009B\u202E\n::error::b') });
    const isLive = (text) => ['\u001B', '\u009B', '\u202E', '\n::error::'].some((piece) => text.includes(piece));
    expect(Object.keys(reports).filter((name) => isLive(reports[name]))).toEqual([]);
  });

  test('in markup', () => {
    const { html, junit, markdown } = reportsOf({ 'a.yaml': job('`<img src=x>]]>[a](b)|') });
    expect(html + junit).not.toMatch(/<img|\]\]>/);
    expect(markdown.replace(/(`+).*?(?<!`)\1(?!`)|\\./g, '')).not.toMatch(/<img|\[a\]\(b\)/);
  });

  test('in a spreadsheet', () => {
    const [row] = parseCsv(reportsOf({ '=1+1,"a".yaml': CRON_JOB }).csv, { bom: true, columns: true });
    expect(row).toMatchObject({ file: `'=1+1,"a".yaml`, line: '1', since: 'v1.25' });
  });
});

test('a report that cannot be written is an error, and the result is still printed', () => {
  const run = cli(['check', '.', '--to', '1.25', '--report=json=a.yaml/b'], { cwd: folder({ 'a.yaml': CRON_JOB }) });
  expect(run).toMatchObject({ status: 2, stdout: expect.stringContaining('not ready') });
  expect(run.stderr).toMatch(/^error: .*a\.yaml\/b/);
});

test.each(['utf8', 'utf16le'])('the HTML report shows what `fix` would change in a file saved as %s', (encoding) => {
  const cwd = folder({ 'a.yaml': Buffer.from(`\uFEFF${CRON_JOB}`, encoding) });
  expect(cli(['check', '.', '--to=1.25', '-o', 'html'], { cwd }).stdout).toContain('apiVersion: batch/v1</ins>');
});
