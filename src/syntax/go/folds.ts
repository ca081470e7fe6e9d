import type { Stretch } from '../../model/location.ts';

/** Braces that hold less are parsed with what is around them. */
export const SHORTEST_FOLD = 400;

const NO_BLOCK = /\b(?:switch|select)\b|\b(?:struct|interface) *$/;

/** A stretch of text with the insides of long blocks and literals left out, so that those can be parsed on demand. */
export class Folded {
  readonly text: string;
  readonly folds: Stretch[] = [];

  /** `braces` are in the order in which they open. */
  constructor(
    whole: string,
    private readonly stretch: Stretch,
    braces: readonly Stretch[],
    private readonly prefix: string,
  ) {
    let [text, copied] = [prefix, stretch.start];
    for (const pair of braces) {
      if (pair.start <= copied || pair.end > stretch.end) continue;
      if (NO_BLOCK.test(whole.slice(whole.lastIndexOf('\n', pair.start), pair.start))) continue;
      text += whole.slice(copied, pair.start + 1);
      copied = pair.end - 1;
      this.folds.push(pair);
    }
    this.text = `${text}${whole.slice(copied, stretch.end)}\n`;
  }

  /** Where an offset of the folded text lies in the whole. */
  unfold(offset: number): number {
    let position = offset - this.prefix.length + this.stretch.start;
    for (const { start, end } of this.folds) {
      if (position <= start) break;
      position += end - start - 2;
    }
    return position;
  }
}
