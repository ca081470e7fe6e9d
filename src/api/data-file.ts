import type { DataFile } from '../knowledge/product-files.ts';
import { messageOf, UsageError } from '../model/errors.ts';
import type { Host } from '../model/host.ts';
import type { ValuesFile } from '../model/unit.ts';
import { parseJson } from '../model/value.ts';
import { parseDocument } from '../syntax/parse.ts';

/** A file that the caller's options name, so that one which cannot be read is wrong usage. */
async function readNamed<Result>(path: string, host: Host, use: (text: string) => Result): Promise<Result> {
  try {
    return use((await host.read(path)).text);
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${messageOf(error)}`);
  }
}

export function readData(path: string, host: Host): Promise<DataFile> {
  return readNamed(path, host, (text) => ({ path, value: parseJson(text) ?? parseDocument(text).value }));
}

export function readValues(names: readonly string[], host: Host): Promise<ValuesFile[]> {
  return Promise.all(names.map((name) => readNamed(name, host, (text) => ({ name, text }))));
}
