import type { Rule } from '../model/change.ts';
import type { Remark } from '../model/rehearsal.ts';

/** What a real server said, as it said it. */
export const serverRemark: Rule<undefined, Remark> = ({ value: { path, message, source } }) => [
  { path, what: '', message, sources: [source] },
];
