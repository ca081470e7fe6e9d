import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lines } from '../src/syntax/lines.ts';
import { parseDocument, parseTree } from '../src/syntax/parse.ts';
import { splitDocuments } from '../src/syntax/split.ts';
import { follow } from '../src/syntax/tree.ts';
import { runs } from './support/fuzz.ts';

const valueOfText = (text) => parseDocument(text).value;

test.each([
  ['yes', true],
  ['Off', false],
  ['y', true],
  ['yEs', 'yEs'],
  ['0644', 420],
  ['0o644', 420],
  ['0888', 888],
  ['0x1F', 31],
  ['0b101', 5],
  ['1_000', 1000],
  ['12e03', 12000],
  ['1e999', '1e999'],
  ['1:30', '1:30'],
  ['2020-01-01', '2020-01-01'],
  ['~', null],
  ['"yes"', 'yes'],
  ['!!str 5', '5'],
  ['!!binary aGk=', 'hi'],
  ['!vault secret', 'secret'],
])('%s is read as kubectl reads it', (text, value) => {
  expect(valueOfText(`key: ${text}`)).toEqual({ key: value });
});

test('a merge overrides the keys above it, and its first source wins', () => {
  const text = 'a: &a {x: 1, z: 1}\nb: &b {x: 2, w: 2}\nc:\n  z: 0\n  <<: [*a, *b]\n  w: 3\n';
  expect(valueOfText(text).c).toEqual({ x: 1, z: 1, w: 3 });
});

test('the last of repeated keys wins, and is recorded', () => {
  expect(parseDocument('a:\n  b: 1\n  b: 2\n')).toMatchObject({ value: { a: { b: 2 } }, repeatedKeys: [['a', 'b']] });
});

test('`__proto__` is a key like any other', () => {
  for (const text of ['__proto__: {a: 1}', '__proto__: &x {a: 1}']) {
    expect(Object.keys(valueOfText(text))).toEqual(['__proto__']);
  }
});

test('input past a limit is refused by name', () => {
  const bomb = Array.from({ length: 9 }, (_, at) => `k${at}: &k${at} [${Array(9).fill(at ? `*k${at - 1}` : 'x')}]`);
  expect(() => valueOfText(bomb.join('\n'))).toThrow(/1,000,000 values/);
  expect(() => valueOfText('['.repeat(5000))).toThrow(/deeper than 1000/);
});

// Offsets come from js-yaml's `listener`, which its README does not describe.
test.each([
  ['a:\n  b:   one two  # note\n', ['a', 'b'], 'one two'],
  ['a:\r\n- x\r\n-\r\n- "z"\r\n', ['a', 2], '"z"'],
  ['a: {x, b: [1, {c: 2}]}', ['a', 'b', 1], '{c: 2}'],
  ['a: &anchor !!str 5\nb: *anchor', ['a'], '5'],
  ['a: &anchor 5\nb: *anchor', ['b'], '*anchor'],
  ['a: |\n  one\n  # two\n\nb: 1', ['a'], '|\n  one\n  # two'],
  ['- - a: 1\n    b: 2\n', [0, 0, 'b'], '2'],
  ['{\n\t"a": [\n\t\t"é😀",\n\t\tnull\n\t]\n}', ['a', 1], 'null'],
  ['? a\n: 1\n', ['a'], '1'],
])('in %j the node at %j is found exactly', (text, path, written) => {
  const { start, end } = follow(parseTree(text).root, path).entry.value;
  expect(text.slice(start, end)).toBe(written);
});

test.each([
  ['---\n# nothing\n---\na: 1\n...\n---\nb: 2\n---', 2],
  ['a: |\n  ---\n  text\nb: "--- x"\n', 1],
  ['%YAML 1.1\n---\na: 1\n--- # next\nb: 2\n', 2],
  ['{"a": "}{"}\n{"b": 2}{"c": 3}', 3],
])('%j holds %i documents', (text, amount) => {
  expect([...splitDocuments(text)]).toHaveLength(amount);
});

test('JSON has the value that JSON.parse gives it', () => {
  const property = fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), fc.nat(2), (inner, indent) => {
    const text = JSON.stringify({ inner }, null, indent);
    expect(parseDocument(text).value).toEqual(JSON.parse(text));
  });
  fc.assert(property, runs(500));
});

test('an offset has the line and column that counting gives, with any line breaks', () => {
  const texts = fc.array(fc.constantFrom('a', 'é', '\n', '\r', '\r\n'), { maxLength: 300, size: 'max' });
  const property = fc.property(texts, fc.nat(), (pieces, place) => {
    const [text, before] = [pieces.join(''), pieces.slice(0, place % (pieces.length + 1)).join('')];
    fc.pre(!text.startsWith('\r\n', before.length - 1));
    const counted = before.split(/\r\n?|\n/);
    const position = { line: counted.length, column: counted.at(-1).length + 1 };
    expect([new Lines(text).position(before.length), new Lines(text).offset(position)]).toEqual([
      position,
      before.length,
    ]);
  });
  fc.assert(property, runs(500));
});
