import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { patch } from '../src/formats/patch.ts';
import { runs } from './support/fuzz.ts';

test('a patch turns any text into the other', () => {
  const lines = fc.array(fc.constantFrom('a\n', 'b\n', 'c\n', '---\n', '- d\n', 'Secret\n'), { size: 'medium' });
  const text = fc.tuple(lines, fc.constantFrom('e', 'e\n')).map((parts) => parts.flat().join(''));
  const edits = fc.array(fc.tuple(fc.nat(300), fc.constantFrom('x', 'x\n', '\n')), { minLength: 1 });
  const property = fc.property(text, edits, (before, changes) => {
    const after = changes.reduce((own, [at, added]) => own.slice(0, at) + added + own.slice(at + 1), before);
    const printed = patch('a', before, after);
    expect(applyPatch(before, printed)).toBe(after);
    // git, unlike this library, holds a hunk to the line that it names.
    for (const [, line, first] of printed.matchAll(/^@@ -(\d+),.*\n(?:\+.*\n)*[ -](.*)/gm))
      expect(before.split('\n')[line - 1]).toBe(first);
  });
  fc.assert(property, runs(500));
});
