import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readContents } from '../../src/host/contents.ts';
import { fix } from '../../src/index.ts';
import { CRON_JOB } from '../support/objects.ts';
import { blocking, fixText, folder, read, slugs } from '../support/project.ts';

const INGRESS = `# The shop
apiVersion: "extensions/v1beta1"   # old
kind: Ingress
metadata: {name: shop}
spec:
    rules:
    -   http:
            paths:
            -   path: /
                backend:
                    # blue pool
                    serviceName: 'web' # not green

                    servicePort: 80
`;

const FIXED_INGRESS = `# The shop
apiVersion: "networking.k8s.io/v1"   # old
kind: Ingress
metadata: {name: shop}
spec:
    rules:
    -   http:
            paths:
            -   path: /
                pathType: ImplementationSpecific
                backend:
                    service:
                        # blue pool
                        name: 'web' # not green
                        port:

                            number: 80
`;

test.each(['\n', '\r\n'])('comments, quotes, indentation and %j line ends stay', async (lineBreak) => {
  const { text } = await fixText(INGRESS.replaceAll('\n', lineBreak));
  expect(text).toBe(FIXED_INGRESS.replaceAll('\n', lineBreak));
});

test.each([0, 2, '\t'])('JSON indented by %j stays so', async (indent) => {
  const json = (apiVersion, spec) => JSON.stringify({ apiVersion, kind: 'Ingress', spec }, null, indent);
  const { text } = await fixText(json('extensions/v1beta1', { backend: { serviceName: 'a', servicePort: 'http' } }));
  expect(text).toBe(
    json('networking.k8s.io/v1', { defaultBackend: { service: { name: 'a', port: { name: 'http' } } } }),
  );
});

test('flow style in a List stays flow style', async () => {
  const list = (item) => `kind: List\nitems:\n- {apiVersion: v1, kind: Service}\n- {kind: Ingress, ${item}} # one\n`;
  const { text } = await fixText(
    list('apiVersion: extensions/v1beta1, spec: {backend: {serviceName: a, servicePort: 80}}'),
  );
  expect(text).toBe(
    list('apiVersion: networking.k8s.io/v1, spec: {defaultBackend: {service: {name: a, port: {number: 80}}}}'),
  );
});

test('an edit under an anchor does not reach another object that shares it', async () => {
  const { text } = await fixText(`kind: List
items:
- apiVersion: extensions/v1beta1
  kind: Ingress
  spec:
    backend: &backend
      serviceName: a
      servicePort: 80
- apiVersion: example.com/v1
  kind: Route
  metadata: {name: other}
  spec: *backend
`);
  expect(text).toContain('      service:\n        name: a\n');
  expect(text).toMatch(/ {2}spec:\n {4}serviceName: a\n {4}servicePort: 80\n$/);
});

test('an alias stays where both places need the same edit', async () => {
  const paths = 'paths:\n      - backend: &b {serviceName: a, servicePort: 80}\n      - backend: *b\n';
  const { text } = await fixText(
    `apiVersion: extensions/v1beta1\nkind: Ingress\nspec:\n  rules:\n  - http:\n      ${paths}`,
  );
  expect(text).toContain('backend: &b {service: {name: a, port: {number: 80}}}');
  expect(text).toContain('backend: *b');
});

test('a SOPS-encrypted file is reported and never edited', async () => {
  const encrypted = `${CRON_JOB}sops:\n  mac: ENC[AES256_GCM,data:x]\n`;
  const { text, findings } = await fixText(encrypted, { unsafe: true });
  expect(text).toBe(encrypted);
  expect(findings).toMatchObject([{ fix: { applicability: 'manual', caveat: expect.stringContaining('SOPS') } }]);
});

test('a fix that today’s cluster would refuse is held back', async () => {
  const early = await fixText(INGRESS, { from: '1.18', to: '1.22' });
  expect(early.text).toBe(INGRESS);
  expect(early.findings).toMatchObject([{ fix: { notBefore: { kubernetes: '1.19' } } }]);
  expect(await fixText(INGRESS, { from: '1.19', to: '1.22' })).toMatchObject({
    text: FIXED_INGRESS,
    requires: { kubernetes: '1.19' },
  });
});

test('`only` leaves the other changes', async () => {
  const report = await fixText(`${INGRESS}---\n${CRON_JOB}`, { only: ['kubernetes/batch-v1beta1-cronjob'] });
  expect(slugs(report)).toEqual(['extensions-v1beta1-ingress']);
});

describe('on disk', () => {
  const FIXED = CRON_JOB.replace('v1beta1', 'v1');

  test('encoding, mode and links stay', async () => {
    const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16();
    const cwd = folder({ 'real/a.txt': utf16(CRON_JOB) });
    chmodSync(join(cwd, 'real/a.txt'), 0o750);
    symlinkSync('real/a.txt', join(cwd, 'link.yaml'));
    await fix({ paths: ['.'], cwd });
    expect(readFileSync(join(cwd, 'real/a.txt'))).toEqual(utf16(FIXED));
    expect(statSync(join(cwd, 'real/a.txt')).mode & 0o777).toBe(0o750);
    expect(lstatSync(join(cwd, 'link.yaml')).isSymbolicLink()).toBe(true);
  });

  test('a file that cannot be written whole is reported, and the others are fixed', async () => {
    const latin1 = Buffer.from(`# café\n${CRON_JOB}`, 'latin1');
    const cwd = folder({ 'a.yaml': CRON_JOB, 'b.yaml': latin1, 'c.yaml': CRON_JOB });
    chmodSync(join(cwd, 'a.yaml'), 0o444);
    const report = await fix({ paths: ['.'], cwd });
    expect([read(cwd, 'a.yaml'), readFileSync(join(cwd, 'b.yaml')), read(cwd, 'c.yaml')]).toEqual([
      CRON_JOB,
      latin1,
      FIXED,
    ]);
    expect(blocking(report).map(({ what }) => what)).toEqual(['a.yaml', 'b.yaml']);
    expect(report.findings).toHaveLength(2);
    expect(report.fixes).toHaveLength(1);
  });

  test('a file that changed meanwhile is not to be written', async () => {
    const cwd = folder({ 'a.yaml': CRON_JOB });
    const contents = await readContents(join(cwd, 'a.yaml'));
    writeFileSync(join(cwd, 'a.yaml'), 'newer');
    expect(contents.assertWritable).toThrow(/changed/);
  });
});

test('a typed list follows its items to the new version', async () => {
  const list = 'apiVersion: batch/v1beta1\nkind: CronJobList\nitems:\n- metadata: {name: a}\n';
  expect((await fixText(list)).text).toBe(
    'apiVersion: batch/v1\nkind: CronJobList\nitems:\n- apiVersion: batch/v1\n  kind: CronJob\n  metadata: {name: a}\n',
  );
});
