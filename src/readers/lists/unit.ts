import { messageOf } from '../../model/errors.ts';
import { unreadable } from '../../model/gaps.ts';
import type { InputFile } from '../../model/host.ts';
import type { Location } from '../../model/report.ts';
import { MENTIONS_IGNORE } from '../../model/report.ts';
import type { Reading } from '../../model/subject.ts';
import type { ReadContext, Unit } from '../../model/unit.ts';
import { Lines, type Position } from '../../syntax/lines.ts';
import { type ListLayout, layoutOfList } from '../../syntax/list-items.ts';

/** A comment may lie across two pieces. */
const OVERLAP = 200;

async function* piecesOf({ name }: InputFile, { host }: ReadContext): AsyncIterable<string> {
  for await (const member of host.members(name)) yield* member.pieces();
}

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

/** The text up to each of these offsets, from the one before. */
async function* cutAt(offsets: readonly number[], pieces: AsyncIterable<string>): AsyncIterable<string> {
  let [text, base, next] = ['', 0, 0];
  for await (const piece of pieces) {
    let from = 0;
    for (; (offsets[next] ?? Number.POSITIVE_INFINITY) <= base + piece.length; next++) {
      const end = (offsets[next] ?? 0) - base;
      yield text + piece.slice(from, end);
      // Nothing is carried over, or one wide character would double the memory of all later text.
      [text, from] = ['', end];
    }
    text += piece.slice(from);
    base += piece.length;
  }
  if (next < offsets.length) throw new Error('it changed while it was being read');
}

/** Each item is read as a list of one, so it is judged just as in the whole. */
async function* readItems(
  file: InputFile,
  { head, items, tail }: ListLayout,
  context: ReadContext,
): AsyncIterable<Reading> {
  const bounds = items.flatMap(({ start, end }) => [start, end]);
  let position = { line: 1, column: 1 };
  const first = after(position, head);
  let isItem = false;
  try {
    for await (const text of cutAt(bounds, piecesOf(file, context))) {
      if (isItem)
        yield* context.readText({ ...file, named: true, text: head + text + tail, relocate: mover(first, position) });
      position = after(position, text);
      isItem = !isItem;
    }
  } catch (error) {
    yield { subjects: [], gaps: [unreadable(file.name, messageOf(error))] };
  }
}

/** Nothing if the file must be read whole. */
export async function openList(file: InputFile, context: ReadContext): Promise<Unit | undefined> {
  let hasIgnores = false;
  async function* watched(): AsyncIterable<string> {
    let overlap = '';
    for await (const piece of piecesOf(file, context)) {
      hasIgnores ||= MENTIONS_IGNORE.test(overlap + piece.slice(0, OVERLAP)) || MENTIONS_IGNORE.test(piece);
      overlap = piece.slice(-OVERLAP);
      yield piece;
    }
  }
  const layout = await layoutOfList(watched()).catch(() => undefined);
  const isList = layout && !hasIgnores && /kind"?: *"?\w*List\b/.test(layout.head + layout.tail);
  return isList ? { read: () => readItems(file, layout, context) } : undefined;
}
