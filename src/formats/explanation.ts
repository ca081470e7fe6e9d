import type { Explanation } from '../model/explanation.ts';
import type { Bites } from '../model/report.ts';
import type { Paint } from './terminal.ts';

const WHEN: Record<Bites, string> = {
  write: 'When the object is sent to the API server.',
  start: 'When the pod or program starts.',
  run: 'While it runs: the API server accepts the object.',
  build: 'When the code is compiled.',
};

const wrap = (text: string): string =>
  text
    .trim()
    .replace(/(.{1,98})(?: +|$)/gm, '$1\n')
    .trimEnd();

export function explanationPage(
  { id, title, details, history, bites, advice, sources }: Explanation,
  paint: Paint,
): string {
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${paint('strong', heading)}\n${lines.join('\n').replace(/^/gm, '  ')}`] : [];
  const parts = [
    `${paint('strong', id)}: ${title}`,
    ...(details ? [wrap(details)] : []),
    ...section(
      'History',
      history.map(
        ({ since, says }) =>
          `${(since ? `from ${since}` : history.length > 1 ? 'at first' : 'always').padEnd(11)}${says}`,
      ),
    ),
    ...section('When it bites', [WHEN[bites]]),
    ...section('What to do', [wrap(advice)]),
    ...section('Sources', sources),
  ];
  return `${parts.join('\n\n')}\n`;
}
