import { groupBy, groupsOf } from '../model/collections.ts';
import type { ReleaseNote, ReleaseNotes } from '../model/release-notes.ts';
import type { Severity } from '../model/report.ts';
import { count, enumerate, figure } from '../model/words.ts';
import { json } from './json.ts';
import { codeSpan, markdownText } from './markup.ts';
import type { FormatOptions } from './options.ts';
import { visible } from './terminal.ts';
import { describeUpgrade } from './verdict.ts';

const HEADINGS: Readonly<Record<Severity, string>> = {
  error: 'Breaks',
  warning: 'Deprecated or changed',
  info: 'Worth knowing',
};

interface Item {
  ids: string[];
  headline: string;
  notes: string[];
}

/** Flags and gates that go together, for the same reason, are one item. */
function chaptersOf({ changes, upgrade }: ReleaseNotes): [heading: string, items: Item[]][] {
  const headingOf = ({ severity, product, release }: ReleaseNote): string =>
    `${HEADINGS[severity]}: ${upgrade.titles[product] ?? product} ${release}`;
  const kindOf = ({ title, id }: ReleaseNote): string =>
    /^(?:[\w -]+ flag|feature gate|admission plugin)(?= `[^`]*`$)/.exec(title)?.[0] ?? id;
  return [...groupBy(changes, headingOf)].map(([heading, notes]) => {
    const groups = groupsOf(notes, (note) => JSON.stringify([kindOf(note), note.says, note.advice, note.sources]));
    const items = groups.map((own) => {
      const [first] = own;
      const names = own.map(({ title }) => title.slice(kindOf(first).length + 1));
      const title = own.length > 1 ? `each ${kindOf(first)} of ${enumerate(names)}` : first.title;
      const notes = [[first.details, first.advice].filter(Boolean).join(' '), `Source: ${first.sources.join('; ')}`];
      return { ids: own.map(({ id }) => id), headline: `${title}: ${first.says}`, notes };
    });
    return [heading, items];
  });
}

function tallyOf({ changes, upgrade }: ReleaseNotes): string {
  return `${describeUpgrade(upgrade)}: ${count(changes.length, 'change')}, of which ${figure(changes.filter(({ severity }) => severity === 'error').length)} break something.`;
}

function text(notes: ReleaseNotes, { paint }: FormatOptions): string {
  const lines = ({ ids, headline, notes: own }: Item): string[] => [
    `  - ${visible(headline)}${ids.length === 1 ? ` [${ids}]` : ''}`,
    ...own.map((note) => `    ${paint('faint', visible(note))}`),
  ];
  const chapters = chaptersOf(notes).map(([heading, items]) =>
    [paint('strong', visible(heading)), ...items.flatMap(lines)].join('\n'),
  );
  return `${[...chapters, tallyOf(notes)].join('\n\n')}\n`;
}

function markdown(notes: ReleaseNotes): string {
  const lines = ({ ids, headline, notes: own }: Item): string[] => [
    `- ${markdownText(headline)}${ids.length === 1 ? ` (${codeSpan(ids[0])})` : ''}`,
    ...own.map((note) => `  - ${markdownText(note)}`),
  ];
  const chapters = chaptersOf(notes).map(([heading, items]) =>
    [`## ${markdownText(heading)}\n`, ...items.flatMap(lines)].join('\n'),
  );
  return `${[`# ${markdownText(tallyOf(notes))}`, ...chapters].join('\n\n')}\n`;
}

export const NOTES_FORMATS: Readonly<Record<string, (notes: ReleaseNotes, options: FormatOptions) => string>> = {
  text,
  markdown,
  json,
};
