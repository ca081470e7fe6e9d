import type { Stretch } from '../../model/location.ts';
import type { Location } from '../../model/report.ts';
import type { Kit, Reading, Source } from '../../model/subject.ts';
import { Lines, type Position } from '../../syntax/lines.ts';
import { type ListLayout, ListScanner } from '../../syntax/list-items.ts';
import type { FileContext } from '../document.ts';

function after({ line, column }: Position, text: string): Position {
  const end = new Lines(text).position(text.length);
  return end.line === 1 ? { line, column: column + text.length } : { line: line + end.line - 1, column: end.column };
}

/** Moves places in text that starts at `from` to where they are if it starts at `to`. */
function mover(from: Position, to: Position): (location: Location) => Location {
  return (location) => {
    const { line = 1, column, endLine, endColumn } = location;
    const [down, right] = [to.line - from.line, line === from.line ? to.column - from.column : 0];
    return {
      ...location,
      line: line + down,
      ...(column && { column: column + right }),
      ...(endLine && endColumn && { endLine: endLine + down, endColumn: endColumn + right }),
    };
  };
}

/**
 * Takes in turn what stands before an item and the item, from `start` on. Each item is read as a list of one, so it is
 * judged just as in the whole.
 */
export function itemReader(
  source: Omit<Source, 'text'>,
  { head, tail }: ListLayout,
  kit: Kit,
  start: Position,
): (text: string) => Iterable<Reading> {
  const first = after({ line: 1, column: 1 }, head);
  let [position, isItem] = [start, true];
  return (text) => {
    const from = position;
    [position, isItem] = [after(from, text), !isItem];
    if (!isItem) return [];
    return kit.readText({ ...source, named: true, text: head + text + tail, relocate: mover(first, from) });
  };
}

export const boundsOf = ({ items }: ListLayout): number[] => items.flatMap(({ start, end }) => [start, end]);

/** For a document that is too large to be parsed whole. Nothing unless it is a list. */
export function readByItem(
  { source, lines, kit }: FileContext,
  { start, end }: Stretch,
): Iterable<Reading> | undefined {
  const scanner = new ListScanner();
  scanner.feed(source.text.slice(start, end));
  const layout = scanner.layout();
  if (!layout || layout.items.length < 2 || source.within) return undefined;
  const read = itemReader({ ...source, locked: 'it is too long a list' }, layout, kit, lines.position(start));
  return (function* readItems() {
    const bounds = boundsOf(layout);
    for (const [index, bound] of bounds.entries())
      yield* read(source.text.slice(start + (bounds[index - 1] ?? 0), start + bound));
  })();
}
