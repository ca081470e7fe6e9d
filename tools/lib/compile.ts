import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import yaml from 'js-yaml';
import * as v from 'valibot';
import { createCatalog } from '../../src/knowledge/catalog.ts';
import type { Compiled } from '../../src/knowledge/compiled.ts';
import { type Change, KUBERNETES, type Product } from '../../src/model/change.ts';
import { ALWAYS } from '../../src/model/history.ts';
import { isBefore } from '../../src/model/release.ts';
import { apiChanges } from './api-changes.ts';
import { apiNotesFile, changeFile, productFile } from './knowledge-schema.ts';
import { readStore } from './store.ts';

function readYaml<Schema extends v.GenericSchema>(path: string, schema: Schema): v.InferOutput<Schema> {
  const result = v.safeParse(schema, yaml.load(readFileSync(path, 'utf8'), { filename: path }));
  if (!result.success) throw new Error(`${path}:\n${v.summarize(result.issues)}`);
  return result.output;
}

/** The curated changes of a product's folder, with their examples. A file's name is its id. */
export function readChanges(folder: string): (Change & Pick<v.InferOutput<typeof changeFile>, 'examples'>)[] {
  return readdirSync(join(folder, 'changes'))
    .sort()
    .map((name) => {
      const file = readYaml(join(folder, 'changes', name), changeFile);
      const history = (file.history ?? []).map((step) => ({ ...step, at: step.at ?? ALWAYS }));
      if (history.some((step, index) => index > 0 && !isBefore(history[index - 1]?.at ?? ALWAYS, step.at))) {
        throw new Error(`${join(folder, 'changes', name)}: the history must be in order of release`);
      }
      return { ...file, id: `${basename(folder)}/${basename(name, '.yaml')}`, history };
    });
}

export function compileKnowledge(root: string): Compiled {
  const { apis, types } = readStore(join(root, KUBERNETES, 'generated'));
  const notes = readYaml(join(root, KUBERNETES, 'api-notes.yaml'), apiNotesFile);
  for (const { type, field, is, releases } of notes.fields) {
    if (!types[type]?.[field]) throw new Error(`api-notes.yaml: ${type} has no field ${field} to correct`);
    types[type][field] = { ...types[type][field], [is]: releases };
  }
  const catalog = createCatalog(apis, types);

  const products = readdirSync(root)
    .sort()
    .map((name): Product => {
      const {
        title,
        aliases,
        releases = [...catalog.releases],
      } = readYaml(join(root, name, 'product.yaml'), productFile);
      const curated = readChanges(join(root, name)).map(({ examples: _, ...change }) => change);
      const changes = [...(name === KUBERNETES ? apiChanges(name, catalog, apis, notes.kinds) : []), ...curated];
      const repeated = changes.find(({ id }, index) => changes.findIndex((other) => other.id === id) !== index);
      if (repeated) throw new Error(`two changes have the id ${repeated.id}`);
      return { name, title, aliases, releases, changes };
    });
  return { products, apis, types };
}
