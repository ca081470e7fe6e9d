export interface Position {
  line: number;
  column: number;
}

/** Turns offsets into lines and columns, both from 1. */
export class Lines {
  private starts: Uint32Array | undefined;

  constructor(readonly text: string) {}

  position(offset: number): Position {
    this.starts ??= this.findStarts();
    let [low, high] = [0, this.starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.starts[low] ?? 0) + 1 };
  }

  offset({ line, column }: Position): number {
    this.starts ??= this.findStarts();
    return (this.starts[line - 1] ?? 0) + column - 1;
  }

  private findStarts(): Uint32Array {
    const starts = [0];
    const text = this.text.includes('\r') ? this.text.replace(/\r(?!\n)/g, '\n') : this.text;
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
    return Uint32Array.from(starts);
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
