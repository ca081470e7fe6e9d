import * as v from 'valibot';
import { FIXERS } from '../../src/fixes/index.ts';
import { RULES } from '../../src/rules/index.ts';

const release = v.pipe(v.string('quote the release, or YAML reads 1.30 as 1.3'), v.regex(/^\d+\.\d+$/));
const text = v.pipe(v.string(), v.trim(), v.nonEmpty());
const some = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.nonEmpty());
const fields = v.record(v.string(), v.unknown());

export const changeFile = v.strictObject({
  title: text,
  subjects: some(text),
  rule: v.picklist(Object.keys(RULES)),
  with: v.optional(fields),
  needs: v.optional(some(text)),
  history: v.optional(
    some(
      v.strictObject({
        at: v.optional(release),
        status: v.picklist(['ok', 'absent', 'rejected', 'ineffective', 'deprecated', 'changed']),
        says: v.optional(text),
        atMost: v.optional(v.picklist(['warning', 'info'])),
      }),
    ),
  ),
  lingers: v.optional(v.boolean()),
  bites: v.picklist(['write', 'start', 'run', 'build']),
  advice: text,
  details: v.optional(text),
  sources: some(text),
  fix: v.optional(v.strictObject({ use: v.picklist(Object.keys(FIXERS)), since: v.optional(release) })),
  /** Each is the text of a file, an object, a pod template, or the text of a `run`, a `query` or a `corefile`. */
  examples: v.union([
    v.strictObject({
      at: v.optional(release),
      flagged: some(v.union([fields, text])),
      quiet: some(v.union([fields, text])),
    }),
    /** For a change whose input takes another program to read. */
    v.strictObject({ testedIn: text }),
  ]),
});

export const productFile = v.strictObject({
  title: text,
  aliases: v.optional(v.array(text), []),
  /** Kubernetes takes its releases from its generated files. */
  releases: v.optional(some(release)),
  ships: v.optional(v.strictObject({ product: text, releases: v.record(release, release) })),
  comesWith: v.optional(v.strictObject({ product: text, releases: v.record(release, release), because: text })),
});

/** What the generator cannot know. */
export const apiNotesFile = v.strictObject({
  kinds: v.record(text, v.strictObject({ advice: text, details: v.optional(text) })),
  fields: v.array(v.strictObject({ type: text, field: text, is: text, releases: text, source: text })),
});
