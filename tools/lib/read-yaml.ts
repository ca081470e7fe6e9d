import { readFileSync } from 'node:fs';
import yaml from 'js-yaml';
import type * as v from 'valibot';
import { type DataFile, validated } from '../../src/knowledge/product-files.ts';

export function readData(path: string): DataFile {
  return { path, value: yaml.load(readFileSync(path, 'utf8'), { filename: path }) };
}

export function readYaml<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> {
  return validated(readData(path), schema);
}
