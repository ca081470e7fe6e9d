import type { Catalog } from '../model/catalog.ts';
import type { Change, Product } from '../model/change.ts';
import type { Programs } from '../model/programs.ts';
import { fieldsAt, listAt } from '../model/value.ts';
import { anyOf } from '../model/words.ts';
import { createCatalog } from './catalog.ts';
import type { GeneratedApis, GeneratedPrograms, GeneratedTypes } from './generated.ts';
import { createPrograms } from './programs.ts';

/** What the build makes of the `knowledge` folder. */
export interface Compiled {
  products: Product[];
  apis: GeneratedApis;
  types: GeneratedTypes;
}

export interface Knowledge {
  products: readonly Product[];
  catalog: Catalog;
  programs: Programs;
  watchedMetrics: RegExp;
  watchedWords: RegExp;
}

function watchedNames({ rule, with: params }: Change): string[] {
  const keys = (field: string): string[] => Object.keys(fieldsAt(params, field));
  if (rule === 'metric')
    return [
      ...keys('renamed'),
      ...keys('replaced'),
      ...['removed', 'summaries'].flatMap((field) => listAt(params, field).map(String)),
    ];
  const metrics = rule === 'metric-label' ? listAt(params, 'metrics').map(String) : [];
  return metrics.some((name) => name.endsWith('*')) ? keys('labels') : metrics;
}

export function withProducts(
  { catalog, programs }: Pick<Knowledge, 'catalog' | 'programs'>,
  products: readonly Product[],
): Knowledge {
  const changes = products.flatMap((product) => product.changes);
  const [watchedMetrics, watchedWords] = [
    anyOf(changes.flatMap(watchedNames)),
    anyOf(changes.flatMap(({ mentions = [] }) => mentions)),
  ];
  return { products, catalog, programs, watchedMetrics, watchedWords };
}

export function openKnowledge({ products, apis, types }: Compiled, loadPrograms: () => GeneratedPrograms): Knowledge {
  return withProducts({ catalog: createCatalog(apis, types), programs: createPrograms(loadPrograms) }, products);
}
