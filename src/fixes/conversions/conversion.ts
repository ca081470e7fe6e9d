import type { Edit } from '../../model/draft.ts';
import type { Fields } from '../../model/value.ts';

export interface Request {
  value: Fields;
  /** Equal when the object has the new `apiVersion` already, and only its fields are behind. */
  from: string;
  to: string;
  /** A patch must gain no defaults: they would override the object that it is applied to. */
  isPatch: boolean;
}

export interface Outcome {
  edits: Edit[];
  /** Makes the conversion unsafe. */
  assumes?: string | undefined;
  /** Why it cannot be done at all. */
  impossible?: string;
  note?: string | undefined;
  /** No object of this kind needs an edit between these two versions. */
  isUniform?: boolean;
}

/** Everything but `apiVersion` that must change for an object to behave the same in another version. */
export type Conversion = (request: Request) => Outcome;
