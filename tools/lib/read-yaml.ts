import { readFileSync } from 'node:fs';
import yaml from 'js-yaml';
import * as v from 'valibot';

export function readYaml<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> {
  const result = v.safeParse(schema, yaml.load(readFileSync(path, 'utf8'), { filename: path }));
  if (!result.success) throw new Error(`${path}:\n${v.summarize(result.issues)}`);
  return result.output;
}
