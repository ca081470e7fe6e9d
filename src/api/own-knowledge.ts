import { basename } from 'node:path';
import { assertOpen, compileChange, compileProduct, type DataFile } from '../knowledge/product-files.ts';
import type { Product } from '../model/change.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import type { Host } from '../model/host.ts';
import { code } from '../model/words.ts';
import { parseDocument } from '../syntax/parse.ts';

async function readData(path: string, host: Host): Promise<DataFile> {
  try {
    return { path, value: parseDocument((await host.read(path)).text).value };
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${messageOf(error)}`);
  }
}

async function readProduct(folder: string, host: Host): Promise<Product> {
  const name = basename(host.absolute(folder));
  if (!/^[a-z][a-z\d-]*$/.test(name))
    throw new UsageError(`${folder} names its product, so use only lower-case letters, digits and dashes`);
  const names = host.entries(`${folder}/changes`).filter((entry) => /\.ya?ml$/.test(entry));
  const files = await Promise.all(names.map((entry) => readData(`${folder}/changes/${entry}`, host)));
  const changes = files.map((file) => compileChange(name, file));
  for (const [index, change] of changes.entries()) assertOpen(change, files[index]?.path ?? '');
  return compileProduct(name, await readData(`${folder}/product.yaml`, host), changes);
}

/** The products in the caller's folders, each of which is one product or holds several. */
export async function readProducts(
  folders: readonly string[],
  shipped: readonly Product[],
  host: Host,
): Promise<Product[]> {
  const isProduct = (folder: string): boolean => host.kindOf(`${folder}/product.yaml`) === 'file';
  const products = [...shipped];
  for (const given of folders) {
    const found = isProduct(given)
      ? [given]
      : host
          .entries(given)
          .map((entry) => `${given}/${entry}`)
          .filter(isProduct);
    if (found.length === 0) throw new UsageError(`--knowledge ${given} holds no product.yaml`);
    for (const folder of found) {
      const product = await readProduct(folder, host);
      if (products.some(({ name }) => name === product.name))
        throw new UsageError(`there is already a product named ${code(product.name)}; rename ${folder}`);
      products.push(product);
    }
  }
  return products;
}
