export interface Position {
  line: number;
  column: number;
}

const LINES_IN_BLOCK = 32;
const BLOCK = new RegExp(`(?:[^\\r\\n]*(?:\\r\\n|\\r(?!\\n)|\\n)){${LINES_IN_BLOCK}}`, 'y');
const LINE = /[^\r\n]*(?:\r\n?|\n)/y;

/** `first`, and where each match of a sticky pattern then ends. */
function startsOf(pattern: RegExp, text: string, first: number, most = Number.POSITIVE_INFINITY): number[] {
  const starts = [first];
  pattern.lastIndex = first;
  while (starts.length < most && pattern.test(text)) starts.push(pattern.lastIndex);
  return starts;
}

function lastAtOrBefore(starts: readonly number[], offset: number): number {
  let low = 0;
  for (let high = starts.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Turns offsets into lines and columns, both from 1. Single lines are found only in the blocks that are asked about. */
export class Lines {
  private blocks: number[] | undefined;
  private readonly lines: Record<number, number[]> = {};

  constructor(readonly text: string) {}

  position(offset: number): Position {
    const block = lastAtOrBefore(this.blockStarts(), offset);
    const starts = this.lineStarts(block);
    const index = lastAtOrBefore(starts, offset);
    return { line: block * LINES_IN_BLOCK + index + 1, column: offset - (starts[index] ?? 0) + 1 };
  }

  offset({ line, column }: Position): number {
    return (this.lineStarts(Math.floor((line - 1) / LINES_IN_BLOCK))[(line - 1) % LINES_IN_BLOCK] ?? 0) + column - 1;
  }

  private blockStarts(): number[] {
    this.blocks ??= startsOf(BLOCK, this.text, 0);
    return this.blocks;
  }

  private lineStarts(block: number): number[] {
    this.lines[block] ??= startsOf(LINE, this.text, this.blockStarts()[block] ?? 0, LINES_IN_BLOCK);
    return this.lines[block];
  }
}

/** The offset of the line break at or after `offset`, or the end of the text. */
export function lineEnd(text: string, offset: number): number {
  let end = offset;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  return end;
}

export function lineStart(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
  return start;
}
