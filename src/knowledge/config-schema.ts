import * as v from 'valibot';

const text = v.pipe(v.string(), v.nonEmpty());
const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));
const version = v.string('quote the version, or YAML reads 1.30 as 1.3');
const versions = v.union(
  [version, v.record(text, version)],
  'write a quoted version, or a mapping from products to quoted versions',
);
const severity = v.picklist(['warning', 'error']);

/** `seaworthy.yaml`. Its paths start at its own folder. */
export const configFile = v.strictObject({
  format: described(v.literal(1, 'this version of seaworthy reads format 1'), "This file's format."),
  paths: described(v.array(text), 'What to read when the command line names nothing.'),
  from: described(versions, "Today's version of each product."),
  to: described(versions, 'The target of each product.'),
  exclude: described(v.array(text), 'Patterns as in .gitignore.'),
  crds: described(v.array(text), 'The CRDs that will be installed.'),
  knowledge: described(v.array(text), 'Folders of your own products.'),
  charts: described(
    v.array(v.strictObject({ path: text, values: v.array(v.array(text)) })),
    'Each chart is rendered once for each list of values files.',
  ),
  ignore: described(
    v.array(
      v.strictObject({ id: text, severity: v.optional(severity), paths: v.optional(v.array(text)), reason: text }),
    ),
    'Findings that are accepted, up to a severity that is `warning` by default.',
  ),
  baseline: described(text, 'A file of accepted findings.'),
});

export const baselineFile = v.object({
  format: v.literal(1, 'this version of seaworthy reads format 1'),
  findings: v.array(v.object({ fingerprint: text, severity, id: text, file: v.string(), subject: v.string() })),
});
