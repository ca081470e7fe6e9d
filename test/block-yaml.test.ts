import fc from 'fast-check';
import yaml from 'js-yaml';
import { expect, test } from 'vitest';
import { evaluate } from '../src/syntax/evaluate.ts';
import { parseDocument, parseTree } from '../src/syntax/parse.ts';
import { CRON_JOB } from './support/objects.ts';

const RUNS = { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) };

function outcome(read) {
  try {
    return read();
  } catch {
    return 'refused';
  }
}

/** The quick readers must give what js-yaml alone gives. */
function expectSame(text) {
  const quick = outcome(() => {
    const { value, repeatedKeys, tree } = parseDocument(text);
    return { value, repeatedKeys, root: tree().root };
  });
  // js-yaml turns an empty key into `null`, and a list as a key into text. The tree does neither.
  fc.pre(
    !JSON.stringify(quick).includes('"null":') && (text[0] !== '{' || outcome(() => JSON.parse(text)) !== 'refused'),
  );
  expect(quick).toEqual(outcome(() => ({ ...evaluate(parseTree(text)), root: parseTree(text).root })));
}

const PIECES = [
  ...'"\'{}[]:#&*|->!,%@\\\n\t é😀a1',
  '',
  '  ',
  '\n  ',
  '\n\n',
  ': ',
  '- ',
  ' #',
  '|\n',
  '|-\n',
  'on',
  '?a',
  '\n- ',
  '":',
];
const piece = fc.constantFrom(...PIECES);
const words = fc.array(piece, { maxLength: 5 }).map((list) => list.join(''));
const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    words,
    fc.constantFrom(1, null, true, 'a b', 'a\nb\n'),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('fields'),
  ),
  fields: fc.dictionary(fc.constantFrom('a', 'b.c/d', 'on', '010', 'a b', ''), tie('value'), { maxKeys: 3 }),
}));
const written = fc.oneof(
  fc.constant(`${CRON_JOB}  a: |\n    b\n\n     c\n  d: "e" # f\n  g:\n  - h\n  - i: []\n    j:\n`),
  fc
    .tuple(anyValue, fc.boolean())
    .map(([value, noArrayIndent]) => yaml.dump({ a: value, z: 1 }, { noArrayIndent, lineWidth: 10, noRefs: true })),
  anyValue.map((value) => JSON.stringify({ a: value, b: 1 }, null, 1)),
);

test('any document, whole or damaged, reads as js-yaml reads it, with the same places', () => {
  const damage = fc.array(fc.tuple(fc.nat(1000), fc.nat(2), piece), { maxLength: 3 });
  const damaged = (text, [at, cut, added]) =>
    text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + cut);
  fc.assert(
    fc.property(written, damage, (text, edits) => expectSame(edits.reduce(damaged, text))),
    RUNS,
  );
}, 3_600_000);

test.each(['{"a": 1, "a": 2}', '{"a\\\\": 1, "a\\\\": 2}', '{"a" : 1, "a": 2}', 'a: 1\n"a": 2\n', 'a:\na:\n'])(
  '%j repeats a key',
  (text) => {
    expect(parseDocument(text).repeatedKeys).toHaveLength(1);
  },
);
