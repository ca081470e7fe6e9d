import * as v from 'valibot';

const release = v.pipe(
  v.string('quote the release, or YAML reads 1.30 as 1.3'),
  v.regex(/^\d+\.\d+$/, 'write a release as MAJOR.MINOR'),
);
export const text = v.pipe(v.string(), v.trim(), v.nonEmpty());
const some = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.nonEmpty());
const texts = v.optional(some(text));
const fields = v.record(v.string(), v.unknown());
const names = v.optional(v.record(text, text));
const range = v.pipe(v.string(), v.regex(/^\d+\.\d+(?:-\d+\.\d+|\+)?$/, 'write a range as 1.24-1.31 or 1.25+'));

function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const expression = v.pipe(v.string(), v.check(compiles, 'this is no regular expression'));
const optionalExpression = v.optional(expression);
const test = { paths: some(text), matches: optionalExpression, outside: optionalExpression };
const condition = v.optional(v.strictObject(test));
const flags = v.optional(v.record(text, expression));
const remedy = { renamed: v.optional(text), assumes: v.optional(text) };

/** The rules that a user's own product may use, with their parameters and fixers. */
export const OPEN_RULES: Readonly<Record<string, { with: v.GenericSchema; fixers: string[] }>> = {
  'field-set': {
    with: v.object({
      ...test,
      what: text,
      and: condition,
      unless: condition,
      harmlessIf: condition,
      add: v.optional(fields),
      ...remedy,
    }),
    fixers: ['edit-field'],
  },
  'product-version': { with: v.optional(v.strictObject({ kinds: texts })), fixers: [] },
  exceeds: { with: v.strictObject({ path: text, limit: text, and: condition }), fixers: [] },
  'false-condition': { with: v.strictObject({ type: text }), fixers: [] },
  'missing-grant': {
    with: v.strictObject({ named: optionalExpression, has: text, lacks: text, group: v.optional(v.string()) }),
    fixers: [],
  },
  metric: {
    with: v.strictObject({ renamed: names, replaced: names, removed: texts, summaries: texts }),
    fixers: ['rename-term'],
  },
  'metric-label': {
    with: v.strictObject({ metrics: some(text), labels: v.record(text, text) }),
    fixers: ['rename-term'],
  },
  term: {
    with: v.optional(
      v.object({
        named: optionalExpression,
        matches: optionalExpression,
        unless: optionalExpression,
        command: optionalExpression,
        idle: optionalExpression,
        beside: flags,
        notBeside: flags,
        what: v.optional(text),
        lacks: texts,
        ...remedy,
      }),
      {},
    ),
    fixers: ['edit-term'],
  },
};

const step = v.strictObject({
  at: v.optional(release),
  status: v.picklist(['ok', 'absent', 'rejected', 'ineffective', 'deprecated', 'changed']),
  says: v.optional(text),
  atMost: v.optional(v.picklist(['warning', 'info'])),
});

export const changeFile = v.strictObject({
  title: text,
  /** A change with none is only there to be read. */
  subjects: v.optional(v.array(text), []),
  rule: v.optional(v.string(), ''),
  with: v.optional(fields),
  needs: texts,
  mentions: texts,
  history: v.optional(some(step)),
  lingers: v.optional(v.boolean()),
  bites: v.picklist(['write', 'start', 'run', 'build']),
  advice: text,
  details: v.optional(text),
  sources: some(text),
  fix: v.optional(v.strictObject({ use: text, since: v.optional(release) })),
  /** Each is the text of a file, an object, a pod template, or the text of a `run`, a `query` or a `corefile`. */
  examples: v.optional(
    v.union([
      v.strictObject({
        at: v.optional(release),
        flagged: some(v.union([fields, text])),
        quiet: some(v.union([fields, text])),
      }),
      /** For a change whose input takes more to set up. */
      v.strictObject({ testedIn: text }),
    ]),
  ),
});

export const productFile = v.strictObject({
  format: v.optional(v.literal(1, 'this version of seaworthy reads format 1'), 1),
  title: text,
  aliases: v.optional(v.array(text), []),
  /** By default those under `ships` or `runsOn`. A product with none is judged whatever the target. */
  releases: v.optional(v.array(release)),
  groups: texts,
  ships: v.optional(v.strictObject({ product: text, releases: v.record(release, release) })),
  comesWith: v.optional(v.strictObject({ product: text, releases: v.record(release, release), because: text })),
  recognisedBy: v.optional(
    v.strictObject({
      images: v.optional(v.array(text)),
      names: v.optional(v.array(text)),
      charts: v.optional(v.array(text)),
      partOf: v.optional(text),
      versions: v.optional(v.record(release, release)),
    }),
  ),
  runsOn: v.optional(
    v.strictObject({
      isTested: v.optional(v.boolean()),
      isEnforced: v.optional(v.boolean()),
      source: text,
      date: text,
      kubernetes: v.record(release, range),
    }),
  ),
  longestStep: v.optional(v.strictObject({ minors: v.number(), source: text })),
  /** The order of one upgrade. */
  steps: texts,
  endOfLife: v.optional(v.record(release, text)),
});
