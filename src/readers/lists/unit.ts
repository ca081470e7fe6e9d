import { messageOf } from '../../model/errors.ts';
import { unreadable } from '../../model/gaps.ts';
import type { InputFile } from '../../model/host.ts';
import { MENTIONS_IGNORE } from '../../model/report.ts';
import type { Reading } from '../../model/subject.ts';
import type { ReadContext, Unit } from '../../model/unit.ts';
import { type ListLayout, ListScanner } from '../../syntax/list-items.ts';
import { boundsOf, itemReader } from './items.ts';

/** A comment may lie across two pieces. */
const OVERLAP = 200;

async function* piecesOf({ name }: InputFile, { host }: ReadContext): AsyncIterable<string> {
  for await (const member of host.members(name)) yield* member.pieces();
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

async function* readItems(file: InputFile, layout: ListLayout, context: ReadContext): AsyncIterable<Reading> {
  const read = itemReader(file, layout, context, { line: 1, column: 1 });
  try {
    for await (const text of cutAt(boundsOf(layout), piecesOf(file, context))) yield* read(text);
  } catch (error) {
    yield { subjects: [], gaps: [unreadable(file.name, messageOf(error))] };
  }
}

/** Ignore comments are found by line, in a text that is held whole. */
async function layoutOf(file: InputFile, context: ReadContext): Promise<ListLayout | undefined> {
  const scanner = new ListScanner();
  let overlap = '';
  for await (const piece of piecesOf(file, context)) {
    const hasIgnores = MENTIONS_IGNORE.test(overlap + piece.slice(0, OVERLAP)) || MENTIONS_IGNORE.test(piece);
    if (hasIgnores || !scanner.feed(piece)) return undefined;
    overlap = piece.slice(-OVERLAP);
  }
  return scanner.layout();
}

/** Nothing if the file must be read whole, which also tells why it cannot be read. */
export async function openList(file: InputFile, context: ReadContext): Promise<Unit | undefined> {
  const layout = await layoutOf(file, context).catch(() => undefined);
  return layout && { read: () => readItems(file, layout, context) };
}
