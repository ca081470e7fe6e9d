import { posix } from 'node:path';
import type { Host, InputFile } from '../model/host.ts';
import { select } from '../model/select.ts';
import type { SourceRole } from '../model/subject.ts';
import { parseDocument } from '../syntax/parse.ts';
import { splitDocuments } from '../syntax/split.ts';

async function patchesOf(kustomization: string, host: Host): Promise<string[]> {
  try {
    const { text } = await host.read(kustomization);
    return splitDocuments(text)
      .map(({ start, end }) => parseDocument(text.slice(start, end)).value)
      .flatMap((value) => select(value, 'patchesStrategicMerge|patches.*', 'patches.*.path'))
      .flatMap(({ value }) => (typeof value === 'string' ? [posix.join(posix.dirname(kustomization), value)] : []));
  } catch {
    // The kustomization is a gap in any case; its patches are then read as whole objects.
    return [];
  }
}

/** Works out which files are a chart's templates or a kustomization's patches. */
export async function findRoles(files: readonly InputFile[], host: Host): Promise<Map<string, SourceRole>> {
  const names = files.map(({ name }) => name);
  const called = (pattern: RegExp): string[] => names.filter((name) => pattern.test(posix.basename(name)));
  const charts = new Set(called(/^Chart\.yaml$/).map((name) => posix.join(posix.dirname(name))));
  const kustomizations = called(/^(?:kustomization\.ya?ml|Kustomization)$/);
  const patches = new Set((await Promise.all(kustomizations.map((name) => patchesOf(name, host)))).flat());

  const roles = new Map<string, SourceRole>();
  for (const name of names) {
    const path = posix.normalize(name);
    const folders = [...path.matchAll(/(?:^|\/)templates\//g)].map(({ index }) => path.slice(0, index) || '.');
    if (folders.some((folder) => charts.has(folder))) roles.set(name, 'chart-template');
    else if (patches.has(path)) roles.set(name, 'patch');
  }
  return roles;
}
