import { loadParser } from '../host/package-file.ts';
import type { Knowledge } from '../knowledge/compiled.ts';
import { parserFile } from '../locations.ts';
import { lazy, memoize } from '../model/collections.ts';
import type { Parsers } from '../model/parsers.ts';
import type { Kit } from '../model/subject.ts';
import { readText } from '../readers/index.ts';

function onDemand<Result>(name: keyof Parsers): (text: string) => Result {
  const parser = lazy(() => loadParser<(text: string) => Result>(parserFile(name)));
  return (text) => parser()(text);
}

export const PARSERS: Parsers = {
  shell: onDemand('shell'),
  promql: onDemand('promql'),
  cel: onDemand('cel'),
  regex: onDemand('regex'),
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
