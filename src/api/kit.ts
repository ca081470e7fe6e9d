import { loadParser } from '../host/package-file.ts';
import type { Knowledge } from '../knowledge/compiled.ts';
import { parserFile } from '../locations.ts';
import { memoize } from '../model/collections.ts';
import type { Parsers } from '../model/parsers.ts';
import type { Kit } from '../model/subject.ts';
import { readText } from '../readers/index.ts';

export const PARSERS: Parsers = {
  shell: (text) => loadParser<Parsers['shell']>(parserFile('shell'))(text),
  promql: (text) => loadParser<Parsers['promql']>(parserFile('promql'))(text),
  cel: (text) => loadParser<Parsers['cel']>(parserFile('cel'))(text),
  regex: (text) => loadParser<Parsers['regex']>(parserFile('regex'))(text),
};

/** What readers work with. */
export const kitFor: (knowledge: Knowledge) => Kit = memoize(
  ({ catalog, programs, watchedMetrics, watchedWords }: Knowledge) => {
    const kit: Kit = {
      catalog,
      programs,
      watchedMetrics,
      watchedWords,
      parsers: PARSERS,
      readText: (source) => readText(source, kit),
    };
    return kit;
  },
);
