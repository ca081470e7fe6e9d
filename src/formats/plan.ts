import type { Plan, Task, Work } from '../model/plan.ts';
import { count, figure, shellWord } from '../model/words.ts';
import { gapParagraphs } from './gaps.ts';
import { gapTable, page, section } from './html/page.ts';
import { json } from './json.ts';
import { gapSection } from './markdown.ts';
import { escapeMarkup, markdownText, richText } from './markup.ts';
import type { FormatOptions } from './options.ts';
import { formatLocation, visible } from './terminal.ts';
import { describeUpgrade } from './verdict.ts';

const MARKS = { safe: '~', unsafe: '?', manual: '!' } as const;
const HOW = { safe: 'Safe fix', unsafe: 'Fix to confirm', manual: 'By hand' } as const;

type Item = { task: Task; notes: string[] } | { command: string } | { action: string };

interface Chapter {
  heading: string;
  notes: string[];
  items: Item[];
}

function itemsOf({ tasks, commands }: Work, deadline?: number): Item[] {
  const items = tasks.map((task) => {
    const { places, count: amount, earliestStep, caveat, how, advice } = task;
    const where = places
      .slice(0, 3)
      .map((place) => `\`${formatLocation(place)}\``)
      .join(', ');
    const early =
      how !== 'manual' && deadline && earliestStep < deadline
        ? [earliestStep === 1 ? 'Possible now.' : `Possible once step ${earliestStep - 1} is done.`]
        : [];
    const assumption = caveat ? [how === 'unsafe' ? `The fix assumes that ${caveat}.` : `No fix: ${caveat}.`] : [];
    return {
      task,
      notes: [
        [advice, ...assumption, ...early].join(' '),
        amount > 3 ? `${where} and ${figure(amount - 3)} more` : where,
      ],
    };
  });
  return [
    ...items,
    ...commands.map((words) => ({
      command: visible(words.map((word) => (/^--[a-z-]+$/.test(word) ? word : shellWord(word))).join(' ')),
    })),
  ];
}

function chaptersOf({ now, steps, later, conflicts }: Plan): Chapter[] {
  const stepChapters = steps.map(
    ({ number, title, from, to, because, endOfLife, before, order, after }): Chapter => ({
      heading: `${number}. ${title} ${from} → ${to}`,
      notes: [...(because ? [`${because}.`] : []), ...(endOfLife ? [`Support for ${to} ends on ${endOfLife}.`] : [])],
      items: [
        ...itemsOf(before, number),
        ...(order.length > 0 ? order : [`Upgrade ${title} to ${to}.`]).map((action) => ({ action })),
        ...(after.tasks.length > 0
          ? [{ action: `Straight afterwards, as ${from} would refuse it:` }, ...itemsOf(after)]
          : []),
      ],
    }),
  );
  return [
    {
      heading: 'No order keeps every add-on within its range',
      notes: conflicts.map((conflict) => `${conflict}.`),
      items: [],
    },
    { heading: 'Now, whatever the upgrade', notes: [], items: itemsOf(now) },
    ...stepChapters,
    { heading: 'Later', notes: [], items: itemsOf(later) },
  ].filter(({ notes, items }) => notes.length + items.length > 0);
}

function tallyOf({ now, steps, gaps }: Plan): string {
  const tasks = [now, ...steps.flatMap(({ before, after }) => [before, after])].flatMap((work) => work.tasks);
  const amount = (how: Task['how']): number =>
    tasks.reduce((sum, task) => sum + (task.how === how ? task.count : 0), 0);
  const work = `${count(amount('safe'), 'safe fix', 'safe fixes')}, ${figure(amount('unsafe'))} to confirm, ${figure(amount('manual'))} by hand`;
  return `${count(steps.length, 'step')}; ${work}${gaps.length > 0 ? `; ${figure(gaps.length)} not checked` : ''}.`;
}

const headline = ({ message, count: amount, severity }: Task): string =>
  `${severity === 'error' ? '' : 'Review: '}${message}${amount > 1 ? ` (${figure(amount)})` : ''}`;

function text(plan: Plan, options: FormatOptions): string {
  const { paint } = options;
  const lines = (item: Item): string[] => {
    if ('command' in item) return [`$ ${paint('strong', item.command)}`];
    if ('action' in item) return [`> ${visible(item.action)}`];
    return [
      `${paint(item.task.severity, MARKS[item.task.how])} ${visible(headline(item.task))} [${item.task.id}]`,
      ...item.notes.map((note) => `  ${visible(note)}`),
    ];
  };
  const chapters = chaptersOf(plan).map(({ heading, notes, items }) =>
    [paint('strong', heading), ...[...notes.map(visible), ...items.flatMap(lines)].map((line) => `   ${line}`)].join(
      '\n',
    ),
  );
  const legend = '~ safe fix   ? fix to confirm   ! by hand';
  return `${[...chapters, ...gapParagraphs(plan.gaps, options), `${legend}\n${describeUpgrade(plan.upgrade)}: ${tallyOf(plan)}`].join('\n\n')}\n`;
}

function markdown(plan: Plan): string {
  const lines = (item: Item): string[] => {
    if ('command' in item) return ['- [ ] Run:', '', `      ${item.command}`, ''];
    if ('action' in item) return [`- [ ] ${markdownText(item.action)}`];
    return [
      `- [ ] **${HOW[item.task.how]}:** ${markdownText(headline(item.task))}`,
      ...item.notes.map((note) => `  - ${markdownText(note)}`),
    ];
  };
  const chapters = chaptersOf(plan).map(({ heading, notes, items }) =>
    [
      `## ${markdownText(heading)}\n`,
      ...notes.map((note) => `${markdownText(note)}\n`),
      ...items.flatMap(lines),
      '',
    ].join('\n'),
  );
  return [
    `# ${markdownText(describeUpgrade(plan.upgrade))}\n`,
    `${tallyOf(plan)}\n`,
    ...chapters,
    ...gapSection(plan.gaps),
  ].join('\n');
}

function html(plan: Plan): string {
  const content = (item: Item): string => {
    if ('command' in item) return `Run:</label><pre>${escapeMarkup(item.command)}</pre>`;
    if ('action' in item) return `${richText(item.action)}</label>`;
    const notes = item.notes.map((note) => `<li>${richText(note)}</li>`).join('');
    return `<b class="${item.task.how === 'safe' ? 'good' : item.task.severity}">${HOW[item.task.how]}</b> ${richText(headline(item.task))}</label><ul>${notes}</ul>`;
  };
  const chapters = chaptersOf(plan).map(({ heading, notes, items }) =>
    section(escapeMarkup(heading), [
      ...notes.map((note) => `<p>${richText(note)}</p>`),
      ...items.map((item) => `<div><label><input type="checkbox"> ${content(item)}</div>`),
    ]),
  );
  const title = describeUpgrade(plan.upgrade);
  const header = `<header class="${plan.conflicts.length > 0 ? 'error' : 'info'}"><h1>${escapeMarkup(title)}</h1><p>${tallyOf(plan)}</p></header>\n`;
  return page(title, header + chapters.join('') + gapTable(plan.gaps));
}

export const PLAN_FORMATS: Readonly<Record<string, (plan: Plan, options: FormatOptions) => string>> = {
  text,
  markdown,
  html,
  json,
};
