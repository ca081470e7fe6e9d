import { groupsOf, unique } from '../model/collections.ts';
import type { AppliedFix, FixReport } from '../model/report.ts';
import { count } from '../model/words.ts';
import { subjectOf } from './finding.ts';
import type { FormatOptions } from './options.ts';
import { formatLocation, visible } from './terminal.ts';

function remarks(fix: AppliedFix): string[] {
  const place = `${formatLocation(fix.location)} (${subjectOf(fix)})`;
  return [
    fix.caveat && `  assumed at ${place}: ${visible(fix.caveat)}`,
    fix.note && `  note on ${place}: ${visible(fix.note)}`,
  ].filter((line) => line !== undefined);
}

/** What was fixed, by change, with every assumption and note. */
export function fixList({ fixes }: FixReport, { paint, all }: FormatOptions): string {
  const lines = groupsOf(fixes, ({ id, title, applicability }) => `${id} ${title} ${applicability}`).flatMap(
    (group) => {
      const [{ id, title, applicability, location }] = group;
      const place = group.length === 1 ? formatLocation(location) : count(group.length, 'place');
      return [
        `${paint('good', `${applicability} fix[${id}]`)}: ${visible(title)} (${place})`,
        ...(all && group.length > 1 ? group.map((fix) => `  ${formatLocation(fix.location)} (${subjectOf(fix)})`) : []),
        ...group.flatMap(remarks),
      ];
    },
  );
  return lines.length > 0 ? `${lines.join('\n')}\n\n` : '';
}

export function fixTally({ fixes, upgrade, requires = {} }: FixReport, isWritten: boolean): string {
  if (fixes.length === 0) return 'Nothing was changed.\n';
  const files = unique(fixes.map(({ location }) => location.file));
  const needs = Object.entries(requires).map(
    ([product, release]) => ` The result needs ${upgrade.titles[product] ?? product} ${release} or later.`,
  );
  return `${isWritten ? 'Made' : 'Would make'} ${count(fixes.length, 'fix', 'fixes')} in ${count(files.length, 'file')}.${needs.join('')}\n`;
}
