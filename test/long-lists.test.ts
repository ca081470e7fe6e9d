import fc from 'fast-check';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { check, fix } from '../src/index.ts';
import { ListScanner } from '../src/syntax/list-items.ts';
import { runs } from './support/fuzz.ts';
import { deployment, object, podTemplate } from './support/objects.ts';
import { fixText, folder } from './support/project.ts';

const WRITERS = {
  yaml: (value) => yaml.dump(value, { noArrayIndent: true, noRefs: true, lineWidth: -1 }),
  'crlf.yaml': (value) => WRITERS.yaml(value).replaceAll('\n', '\r\n'),
  json: (value) => JSON.stringify(value, null, 4),
  'min.json': (value) => JSON.stringify(value),
};

test.each(Object.keys(WRITERS))('a long list as %s gives the report that it gives when read whole', async (ending) => {
  const filler = object('v1', 'ConfigMap', { data: { text: 'é]}"\\ '.repeat(70_000) } });
  const old = [
    object('batch/v1beta1', 'CronJob'),
    deployment(podTemplate({ nodeSelector: { 'beta.kubernetes.io/os': 'linux' } })),
  ];
  const items = Array.from({ length: 20 }, () => [...old, filler]).flat();
  const cwd = folder({ [`a.${ending}`]: WRITERS[ending]({ apiVersion: 'v1', items, kind: 'List' }) });
  const options = { paths: ['.'], cwd, to: '1.25' };
  // `fix` reads every file whole.
  const { fixes: _, ...whole } = await fix({ ...options, only: ['extensions-v1beta1-ingress'], write: false });
  expect(whole.findings).toHaveLength(40);
  expect(await check(options)).toEqual(whole);
});

test.each(['yaml', 'min.json'])(
  'a list too large for one document is read by item, also from a pipe: %s',
  async (ending) => {
    const filler = object('example.com/v1', 'Filler', { spec: { list: Array(200_000).fill(1) } });
    const items = [filler, filler, filler, object('batch/v1beta1', 'CronJob')];
    const text = WRITERS[ending]({ apiVersion: 'v1', items, kind: 'List' });
    const { findings, checked, text: after } = await fixText(text);
    const { line, column } = findings[0].location;
    expect(text.split('\n')[line - 1].slice(column - 1)).toMatch(/^"?batch\/v1beta1/);
    expect([checked.objects, findings[0].fix.applicability, after === text]).toEqual([4, 'manual', true]);
  },
);

function layoutOf(text, size) {
  const scanner = new ListScanner();
  for (let start = 0; start < text.length; start += size) scanner.feed(text.slice(start, start + size));
  return scanner.layout();
}

test('any list, cut into pieces anywhere, gives its items', () => {
  const items = fc.array(
    fc.dictionary(fc.constantFrom('items', 'a', '"]'), fc.jsonValue({ maxDepth: 2 }), { minKeys: 1 }),
    { minLength: 1 },
  );
  const property = fc.property(
    items,
    fc.constantFrom(...Object.values(WRITERS)),
    fc.integer({ min: 1, max: 50 }),
    (list, write, size) => {
      const text = write({ other: [{}], items: list, kind: 'List' });
      const { head, items: ranges, tail } = layoutOf(text, size);
      expect(ranges.flatMap(({ start, end }) => yaml.load(head + text.slice(start, end) + tail).items)).toEqual(
        yaml.load(text).items,
      );
    },
  );
  fc.assert(property, runs(200));
});

test.each([
  'items:\n- &a {b: 1}\n- *a\nkind: List\n',
  'kind: List\nitems:\n- a: 1\n---\nb: 1\n',
  '{"kind": "List", "items": [{}, {',
  '{"kind": "List", "items": [{}]} {}',
])('%j is left to be read whole', (text) => expect(layoutOf(text, 5)).toBeUndefined());
