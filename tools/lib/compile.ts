import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type * as v from 'valibot';
import { createCatalog } from '../../src/knowledge/catalog.ts';
import type { Compiled } from '../../src/knowledge/compiled.ts';
import type { GeneratedPrograms } from '../../src/knowledge/generated.ts';
import { type Change, KUBERNETES, type Product } from '../../src/model/change.ts';
import { ALWAYS } from '../../src/model/history.ts';
import { isBefore } from '../../src/model/release.ts';
import { apiChanges } from './api-changes.ts';
import { goChanges } from './go-changes.ts';
import { apiNotesFile, changeFile, productFile } from './knowledge-schema.ts';
import { programChanges, programTable } from './program-changes.ts';
import { readProgramNotes } from './program-notes.ts';
import { readPrograms } from './program-store.ts';
import { readYaml } from './read-yaml.ts';
import { readStore } from './store.ts';

/** The curated changes of a product's folder, with their examples. A file's name is its id. */
export function readChanges(folder: string): (Change & Pick<v.InferOutput<typeof changeFile>, 'examples'>)[] {
  return (existsSync(join(folder, 'changes')) ? readdirSync(join(folder, 'changes')) : []).sort().map((name) => {
    const file = readYaml(join(folder, 'changes', name), changeFile);
    const history = (file.history ?? []).map((step) => ({ ...step, at: step.at ?? ALWAYS }));
    if (history.some((step, index) => index > 0 && !isBefore(history[index - 1]?.at ?? ALWAYS, step.at))) {
      throw new Error(`${join(folder, 'changes', name)}: the history must be in order of release`);
    }
    return { ...file, id: `${basename(folder)}/${basename(name, '.yaml')}`, history };
  });
}

export function compileKnowledge(root: string): Compiled & { programs: GeneratedPrograms } {
  const { apis, types } = readStore(join(root, KUBERNETES, 'generated'));
  const notes = readYaml(join(root, KUBERNETES, 'api-notes.yaml'), apiNotesFile);
  for (const { type, field, is, releases } of notes.fields) {
    if (!types[type]?.[field]) throw new Error(`api-notes.yaml: ${type} has no field ${field} to correct`);
    types[type][field] = { ...types[type][field], [is]: releases };
  }
  const catalog = createCatalog(apis, types);
  const programs = readPrograms(join(root, KUBERNETES, 'generated'));
  const programNotes = readProgramNotes(join(root, KUBERNETES, 'programs.yaml'));
  const generated = [
    ...apiChanges(KUBERNETES, catalog, apis, notes.kinds),
    ...programChanges(programs, catalog.releases, programNotes),
  ];

  const products = readdirSync(root)
    .sort()
    .map((name): Product => {
      const product = readYaml(join(root, name, 'product.yaml'), productFile);
      const releases =
        product.releases ?? (product.ships ? Object.keys(product.ships.releases) : [...catalog.releases]);
      const curated = readChanges(join(root, name)).map(({ examples: _, ...change }) => change);
      const changes = [...(name === KUBERNETES ? generated : []), ...goChanges(join(root, name)), ...curated];
      const repeated = changes.find(({ id }, index) => changes.findIndex((other) => other.id === id) !== index);
      if (repeated) throw new Error(`two changes have the id ${repeated.id}`);
      return { name, ...product, releases, changes };
    });
  return { products, apis, types, programs: programTable(programs, programNotes) };
}
