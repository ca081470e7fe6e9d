import { groupsOf } from '../model/collections.ts';
import type { Gap } from '../model/report.ts';
import type { FormatOptions } from './options.ts';
import { formatLocation, visible } from './terminal.ts';

const LISTED = 5;

export function gapPlace({ what, location }: Gap): string {
  if (!location) return visible(what);
  const place = formatLocation(location);
  if (what.endsWith(` in ${location.file}`) && !what.startsWith('a document')) return visible(what);
  const isPlace = what.endsWith(location.file) || location.trail?.[0]?.startsWith(what);
  return isPlace ? place : `${visible(what)} (${place})`;
}

/** One paragraph for each reason. */
export function gapParagraphs(gaps: readonly Gap[], { paint, all }: FormatOptions): string[] {
  return groupsOf(gaps, ({ reason, remedy }) => reason + remedy).map((group) => {
    const { reason, remedy, blocking } = group[0];
    const shown = all ? group : group.slice(0, LISTED);
    return [
      `${paint(blocking ? 'warning' : 'faint', blocking ? 'not checked, which blocks' : 'not checked')}: ${visible(reason)}`,
      ...shown.map((gap) => `  ${paint('frame', '-->')} ${gapPlace(gap)}`),
      ...(shown.length < group.length
        ? [`  ${paint('frame', '=')} note: ${group.length - shown.length} more (--all lists them)`]
        : []),
      `  ${paint('frame', '=')} help: ${visible(remedy)}`,
    ].join('\n');
  });
}
