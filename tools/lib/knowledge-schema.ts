import * as v from 'valibot';
import { text } from '../../src/knowledge/product-schema.ts';

/** What the generator cannot know. */
export const apiNotesFile = v.strictObject({
  kinds: v.record(text, v.strictObject({ advice: text, details: v.optional(text) })),
  fields: v.array(v.strictObject({ type: text, field: text, is: text, releases: text, source: text })),
});
