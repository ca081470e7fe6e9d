import { posix } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Host, ScratchEntry } from '../../model/host.ts';
import type { Source } from '../../model/subject.ts';

/** Where a chart is put in the scratch folder. */
export const SCRATCH_CHART = 'chart';

/** A chart's folder or archive. Paths start at the chart. */
export interface ChartFiles {
  /** The folder or the archive, as reached from the arguments. */
  name: string;
  isPacked: boolean;
  scratch: ScratchEntry[];
  /** The files under a folder, at any depth. */
  under(folder: string): string[];
  placeOf(path: string): Pick<Source, 'name' | 'archive'>;
  /** Nothing if there is no such file. */
  text(path: string): Promise<string | undefined>;
}

/** `prefix` is empty or ends in a slash. */
export function chartFolder(prefix: string, host: Host): ChartFiles {
  const under = (folder: string, depth = 0): string[] =>
    host.entries(prefix + folder).flatMap((entry) => {
      const path = posix.join(folder, entry);
      if (host.kindOf(prefix + path) !== 'folder') return [path];
      return depth < 32 ? under(path, depth + 1) : [];
    });
  return {
    name: prefix.slice(0, -1) || '.',
    isPacked: false,
    scratch: [{ path: SCRATCH_CHART, copyOf: prefix || '.' }],
    under,
    placeOf: (path) => ({ name: prefix + path }),
    text: async (path) => (host.kindOf(prefix + path) === 'file' ? (await host.read(prefix + path)).text : undefined),
  };
}

/** Nothing if the archive holds something other than a chart. */
export function packedChart(name: string, archive: ReadonlyMap<string, Uint8Array>): ChartFiles | undefined {
  const root = [...archive.keys()].find((path) => /^[^/]+\/Chart\.yaml$/.test(path))?.replace(/[^/]+$/, '');
  if (!root) return undefined;
  const files = new Map(
    [...archive].filter(([path]) => path.startsWith(root)).map(([path, bytes]) => [path.slice(root.length), bytes]),
  );
  return {
    name,
    isPacked: true,
    scratch: [...files].map(([path, content]) => ({ path: `${SCRATCH_CHART}/${path}`, content })),
    under: (folder) => [...files.keys()].filter((path) => path.startsWith(`${folder}/`)),
    placeOf: (path) => ({ name: root + path, archive: name }),
    text: async (path) => (files.has(path) ? legacyHookDecode(files.get(path) as Uint8Array) : undefined),
  };
}
