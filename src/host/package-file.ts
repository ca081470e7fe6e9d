import { readFileSync } from 'node:fs';

/** Reads a JSON file that ships with the package. */
export function readPackageFile<Data>(url: URL): Data {
  return JSON.parse(readFileSync(url, 'utf8'));
}
