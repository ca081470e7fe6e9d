import fc from 'fast-check';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { readDirectly } from '../src/syntax/direct/reader.ts';
import { parseDocument } from '../src/syntax/parse.ts';
import { runs } from './support/fuzz.ts';
import { CRON_JOB } from './support/objects.ts';
import { directly, thoroughly } from './support/readings.ts';

const RUNS = runs(5000);

const STYLES = {
  'block collections': `${CRON_JOB}  a:\n  - b\n  - c: 1\n    d:\n  - - e\n    - f\n  g :\n    :h\n`,
  'block scalars': 'a: |\n\n  b\n\n   c # d\n\ne: >-\n  f\n  g\n\n   h\n  i\n# j\nk:\n- |- # l\n  \tm\n',
  'folded scalars': `a: b\n  c\n\n  - d # e\nf: 'g''\n\n  h '\ni: "j\\"\\n \\\n  \\ k\n  l"\n`,
  'flow collections': `a: {b: [c, 'd', {}], "e":f, g: h:i, } # j\nk: [\n  1, # l\n  -2\n ]\n`,
  JSON: '{\n  "a": [1.5e3, null, true, "\\u00e9\\\\"],\n  \t"on": {"b\\"":{}}\n}',
};

test.each(Object.entries(STYLES))('%s are read directly, and as js-yaml reads them', (_, text) => {
  for (const saved of [text, text.replaceAll('\n', '\r\n'), text.trimEnd()])
    expect(directly(saved)).toEqual(thoroughly(saved));
});

const PIECES = [
  ...'"\'{}[]:#&*|->!,%@?+\\\n\r\t é😀a1\x85\uFEFF',
  ...['', '  ', '\n  ', '\n\n', '\r\n', ': ', '- ', ' #', '|\n', '>-\n', 'on', '\n- ', '":', '---', '...', '<<', '\\ '],
];
const piece = fc.constantFrom(...PIECES);
const words = fc.array(piece, { maxLength: 5 }).map((list) => list.join(''));
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    words,
    fc.constantFrom(1, null, true, 'a b c d e f g h', 'a\nb\n', 'aaaa bbbb cccc\n\n d\ne'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b.c/d', 'on', '010', '1', 'a b', ''), tie('value'), { maxKeys: 3 }),
  ),
}));
const style = fc.record({
  noArrayIndent: fc.boolean(),
  flowLevel: fc.constantFrom(-1, -1, 0, 1, 2),
  quotingType: fc.constantFrom('"', "'"),
});
const written = fc.oneof(
  fc.constantFrom(...Object.values(STYLES)),
  fc.tuple(anyValue, style).map(([a, options]) => yaml.dump({ a, z: 1 }, { ...options, lineWidth: 10, noRefs: true })),
  anyValue.map((a) => JSON.stringify({ a, b: 1 }, null, 1)),
);

function damaged(text, [at, cut, added]) {
  const start = at % (text.length + 1);
  return (text.slice(0, start) + added + text.slice(start + cut)).toWellFormed();
}

test('whatever is read directly, whole or damaged, has the value and the places that js-yaml gives', () => {
  const damage = fc.array(fc.tuple(fc.nat(1000), fc.nat(2), piece), { maxLength: 3 });
  let taken = 0;
  const agrees = (whole, edits) => {
    const text = edits.reduce(damaged, whole);
    if (!readDirectly(text)) return;
    taken++;
    expect(directly(text)).toEqual(thoroughly(text));
  };
  fc.assert(fc.property(written, damage, agrees), RUNS);
  expect(taken).toBeGreaterThan(RUNS.numRuns / 4);
});

test.each([
  '{"a": 1, "a": 2}',
  '{"a\\\\": 1, "a\\\\": 2}',
  '{"a" : 1, "a": 2}',
  'a: 1\n"a": 2\n',
  'a:\na:\n',
  '1: a\n01: b\n',
])('%j repeats a key', (text) => {
  expect(parseDocument(text).repeatedKeys).toHaveLength(1);
});
