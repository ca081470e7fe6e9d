import { resolve } from 'node:path';
import { createHost } from '../host/index.ts';
import { readPackageFile } from '../host/package-file.ts';
import { type Knowledge, openKnowledge, withProducts } from '../knowledge/compiled.ts';
import { COMPILED_KNOWLEDGE, COMPILED_PROGRAMS } from '../locations.ts';
import type { Change, Product } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import { closest, code } from '../model/words.ts';

let shipped: Knowledge | undefined;

export function loadKnowledge(): Knowledge {
  shipped ??= openKnowledge(readPackageFile(COMPILED_KNOWLEDGE), () => readPackageFile(COMPILED_PROGRAMS));
  return shipped;
}

/** What is shipped, and the products in the caller's own folders. */
export async function knowledgeWith(folders: readonly string[] = [], cwd = '.'): Promise<Knowledge> {
  const known = loadKnowledge();
  if (folders.length === 0) return known;
  const { readProducts } = await import('./own-knowledge.ts');
  return withProducts(known, await readProducts(folders, known.products, createHost(resolve(cwd), undefined)));
}

/** Finds a change by its id. The product may be left out. */
export function findChange(id: string, { products } = loadKnowledge()): { product: Product; change: Change } {
  const all = products.flatMap((product) => product.changes.map((change) => ({ product, change })));
  const found = all.find(({ product, change }) => change.id === id || change.id === `${product.name}/${id}`);
  if (found) return found;
  const ids = all.map(({ change }) => change.id);
  const slugs = ids.map((one) => one.slice(one.indexOf('/') + 1));
  const slug = id.slice(id.indexOf('/') + 1);
  const guess = ids[slugs.indexOf(closest(slug, slugs) ?? slugs.find((one) => one.includes(slug.toLowerCase())) ?? '')];
  throw new UsageError(
    `no change has the id ${code(id)}; ${guess ? `did you mean ${code(guess)}?` : '`seaworthy explain` lists them'}`,
  );
}
