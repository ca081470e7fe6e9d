import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { documentTexts } from '../../src/syntax/split.ts';
import { CORPUS } from '../support/corpus.ts';
import { directly, thoroughly } from '../support/readings.ts';

test.each(['\n', '\r\n'])(
  'nearly all of the corpus is read directly, and as js-yaml reads it, with %j',
  (lineBreak) => {
    const documents = readdirSync(CORPUS, { recursive: true })
      .filter((name) => /\.ya?ml$/.test(name))
      .flatMap((name) => documentTexts(readFileSync(join(CORPUS, name), 'utf8').replace(/\r?\n/g, lineBreak)));
    const taken = documents.filter(directly);
    expect(taken.length / documents.length).toBeGreaterThan(0.99);
    for (const text of taken) expect(directly(text)).toEqual(thoroughly(text));
  },
);
