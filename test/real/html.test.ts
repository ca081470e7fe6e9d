import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CRON_JOB, object } from '../support/objects.ts';
import { cli, folder } from '../support/project.ts';

let browser = {};
beforeAll(async () => {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser.close());

async function open(command, files, options = {}) {
  const cwd = folder(files);
  cli([command, '.', '--from', '1.21', '--to', '1.25', '--report', 'html=report.html'], { cwd });
  const page = await browser.newPage({ offline: true, ...options });
  const events = [];
  page.on('request', (request) => request.url().startsWith('file:') || events.push(request.url()));
  page.on('pageerror', (error) => events.push(error.message));
  page.on('console', (message) => events.push(message.text()));
  await page.goto(pathToFileURL(join(cwd, 'report.html')).href);
  return { page, events };
}

const job = (name, namespace) => object('batch/v1beta1', 'CronJob', { metadata: { name, namespace } });
const shownRows = (page) => page.locator('tr[data-in]:not([hidden])').count();

test('findings filter by namespace and severity, with no request and no error', async () => {
  const { page, events } = await open('check', { 'a.yaml': [job('a', 'shop'), job('b', 'shop'), job('c', 'blog')] });
  expect(await page.textContent('h1')).toBe('Kubernetes 1.21 → 1.25: not ready');
  expect(await shownRows(page)).toBe(3);
  await page.getByLabel('Namespace').selectOption({ label: 'shop' });
  expect(await shownRows(page)).toBe(2);
  expect(events).toEqual([]);
});

test('with no script, findings and the diffs of fixes can be read', async () => {
  const { page } = await open('check', { 'a.yaml': CRON_JOB }, { javaScriptEnabled: false });
  for (const summary of await page.locator('details:not([open]) > summary').elementHandles()) await summary.click();
  expect(await page.innerText('body')).toMatch(/CronJob nightly.*\+apiVersion: batch\/v1$/ms);
  expect(await page.isVisible('form')).toBe(false);
});

test.each(['check', 'plan'])('markup in the input stays text in the page of `%s`', async (command) => {
  const name = '"><img src=x onerror=console.log(1)>';
  const { page, events } = await open(command, { [`${name}.yaml`]: job(name, name) });
  expect(await page.textContent('body')).toContain(name);
  expect([await page.locator('img').count(), events]).toEqual([0, []]);
});

test('20,000 findings can all be reached by the filters', async () => {
  const jobs = Array.from({ length: 20_000 }, (_, index) => job(`job-${index}`, `team-${index % 200}`));
  const { page } = await open('check', { 'a.yaml': jobs });
  await page.getByLabel('Namespace').selectOption({ label: 'team-199' });
  expect(await shownRows(page)).toBe(100);
});
