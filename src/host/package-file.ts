import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Reads a JSON file that ships with the package. */
export function readPackageFile<Data>(url: URL): Data {
  return JSON.parse(readFileSync(url, 'utf8'));
}

const load = createRequire(import.meta.url);

export function loadParser<Parser>(url: URL): Parser {
  return load(fileURLToPath(url)).default;
}
