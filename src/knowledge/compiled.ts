import type { Catalog } from '../model/catalog.ts';
import type { Product } from '../model/change.ts';
import { createCatalog } from './catalog.ts';
import type { GeneratedApis, GeneratedTypes } from './generated.ts';

/** What the build makes of the `knowledge` folder. */
export interface Compiled {
  products: Product[];
  apis: GeneratedApis;
  types: GeneratedTypes;
}

export interface Knowledge {
  products: readonly Product[];
  catalog: Catalog;
}

export function openKnowledge({ products, apis, types }: Compiled): Knowledge {
  return { products, catalog: createCatalog(apis, types) };
}
