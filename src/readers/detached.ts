import type { Location } from '../model/report.ts';
import type { Document, Restriction, Spot } from '../model/subject.ts';

/** A value with no text of its own to point into or edit: a live object, or a tally of requests. */
export class DetachedDocument implements Document {
  readonly file: string;
  readonly start = 0;
  readonly end = 0;
  readonly repeatedKeys = [];

  constructor(
    private readonly location: Location,
    readonly value: unknown = undefined,
  ) {
    this.file = location.file;
  }

  locate(): Spot {
    return { location: this.location };
  }

  release(): void {}

  subjects(): [] {
    return [];
  }

  rewrite(): never {
    throw new Error('it is not a file');
  }

  restrict(): Restriction {
    return { applicability: 'manual', caveat: 'change it where it is deployed from' };
  }
}
