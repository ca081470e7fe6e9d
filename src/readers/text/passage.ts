import type { Edit } from '../../model/draft.ts';
import type { Place, Span } from '../../model/subject.ts';
import type { Path } from '../../model/value.ts';

/** Text taken from a string of a document, which knows where in that string each of its characters is written. */
export class Passage {
  constructor(
    readonly text: string,
    readonly path: Path,
    private readonly whole = text,
    private readonly origin = (index: number): number => index,
    readonly isFrozen = false,
  ) {}

  slice(start: number, end = this.text.length): Passage {
    return this.derive(this.text.slice(start, end), (index) => start + index);
  }

  /** Other text, whose characters come from these offsets of this one. By default each stays where it is. */
  derive(text: string, offsetOf = (index: number): number => index): Passage {
    return new Passage(text, this.path, this.whole, (index) => this.origin(offsetOf(index)), this.isFrozen);
  }

  /** The same text, which gives no edits, as something else depends on it. */
  frozen(): Passage {
    return new Passage(this.text, this.path, this.whole, this.origin, true);
  }

  /** Leaves out what matches a global pattern. */
  without(pattern: RegExp): Passage {
    const text = this.text.replace(pattern, '');
    if (text.length === this.text.length) return this;
    const offsets: number[] = [];
    let kept = 0;
    for (const { index, 0: dropped } of [...this.text.matchAll(pattern), { index: this.text.length + 1, 0: '' }]) {
      while (kept < index) offsets.push(kept++);
      kept += dropped.length;
    }
    return this.derive(text, (index) => offsets[index] ?? 0);
  }

  /** With any kind of line break as a line feed. */
  withLineFeeds(): Passage {
    const passage = this.without(/\r(?=\n)/g);
    return passage.text.includes('\r') ? passage.derive(passage.text.replaceAll('\r', '\n')) : passage;
  }

  span(start = 0, end = this.text.length): Span {
    if (end > start) return [this.origin(start), this.origin(end - 1) + 1];
    const at = start > 0 ? this.origin(start - 1) + 1 : this.origin(0);
    return [at, at];
  }

  place(start = 0, end = this.text.length): Place {
    return { path: this.path, part: 'value', span: this.span(start, end) };
  }

  /** The text as it is written, with any quotes, escapes and carriage returns inside it. */
  written(): string {
    return this.whole.slice(...this.span());
  }

  /** Nothing if a quote or an escape lies within the stretch. */
  splice(start: number, end: number, text: string): Edit[] | undefined {
    if (this.isFrozen) return undefined;
    let [from, to] = this.span(start, end);
    if (
      this.whole.slice(from, to).replaceAll('\r', '').length !== this.text.slice(start, end).replaceAll('\r', '').length
    )
      return undefined;
    if (this.whole.startsWith('\r\n', from - 1) && to > from) from--;
    return [{ op: 'splice', path: this.path, start: from, end: to, text }];
  }
}
