import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FIXERS } from '../../src/fixes/index.ts';
import { createCatalog } from '../../src/knowledge/catalog.ts';
import type { Compiled } from '../../src/knowledge/compiled.ts';
import type { GeneratedPrograms } from '../../src/knowledge/generated.ts';
import { type ChangeWithExamples, compileChange, compileProduct } from '../../src/knowledge/product-files.ts';
import { KUBERNETES, type Product } from '../../src/model/change.ts';
import { compareText } from '../../src/model/words.ts';
import { RULES } from '../../src/rules/index.ts';
import { apiChanges } from './api-changes.ts';
import { goChanges } from './go-changes.ts';
import { apiNotesFile } from './knowledge-schema.ts';
import { programChanges, programTable } from './program-changes.ts';
import { readProgramNotes } from './program-notes.ts';
import { readPrograms } from './program-store.ts';
import { readData, readYaml } from './read-yaml.ts';
import { readStore } from './store.ts';

/** The curated changes of a product's folder, with their examples. */
export function readChanges(folder: string): ChangeWithExamples[] {
  return (existsSync(join(folder, 'changes')) ? readdirSync(join(folder, 'changes')) : []).sort().map((name) => {
    const change = compileChange(basename(folder), readData(join(folder, 'changes', name)));
    const { id, rule, fix, examples } = change;
    if (rule && (!RULES[rule] || !examples)) throw new Error(`${id}: give a known rule, and examples`);
    if (fix && !FIXERS[fix.use]) throw new Error(`${id}: no fixer is named ${fix.use}`);
    return change;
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
    .sort((a, b) => Number(b === KUBERNETES) - Number(a === KUBERNETES) || compareText(a, b))
    .map((name): Product => {
      const folder = join(root, name);
      const changes = [...(name === KUBERNETES ? generated : []), ...goChanges(folder), ...readChanges(folder)];
      const product = compileProduct(name, readData(join(folder, 'product.yaml')), changes);
      const repeated = changes.find(({ id }, index) => changes.findIndex((other) => other.id === id) !== index);
      if (repeated) throw new Error(`two changes have the id ${repeated.id}`);
      return name === KUBERNETES ? { ...product, releases: [...catalog.releases] } : product;
    });
  return { products, apis, types, programs: programTable(programs, programNotes) };
}
