import type { Catalog } from '../model/catalog.ts';
import { messageOf } from '../model/errors.ts';
import type { Contents, Host, InputFile } from '../model/host.ts';
import type { Gap, Report, Upgrade } from '../model/report.ts';
import type { Reader, Reading, Source, SourceRole } from '../model/subject.ts';
import { Collector } from './collector.ts';
import type { Inspector } from './inspector.ts';

export interface Job {
  paths: readonly string[];
  exclude: readonly string[];
  upgrade: Upgrade;
  /** Known before any input is read. */
  gaps: readonly Gap[];
  host: Host;
  catalog: Catalog;
  inspector: Inspector;
  readers: readonly Reader[];
  defaultReader: Reader;
  findRoles(files: readonly InputFile[], host: Host): Promise<Map<string, SourceRole>>;
  onProgress?: ((done: number, total: number) => void | Promise<void>) | undefined;
}

export interface OpenedFile {
  source: Source;
  contents: Contents;
  /** Reads the file as if it held `text`. */
  read(text: string): Iterable<Reading>;
}

/** Decides what is read for the report: `check` takes the file as it is, `fix` as it leaves it. */
export type Visitor = (file: OpenedFile) => Promise<Iterable<Reading>>;

function unreadable(file: string, reason: string): Gap {
  return {
    what: file,
    reason,
    remedy: 'correct that, or leave it out with --exclude',
    blocking: true,
    location: { file },
  };
}

export async function scan(job: Job, visit: Visitor): Promise<Report> {
  const { host, readers, catalog } = job;
  const collector = new Collector(job.inspector);
  const { files, gaps } = host.list(job.paths, job.exclude, (name) => readers.some((reader) => reader.claims(name)));
  for (const gap of [...job.gaps, ...gaps]) collector.addGap(gap);
  const roles = await job.findRoles(files, host);

  for (const [index, { name, named }] of files.entries()) {
    await job.onProgress?.(index, files.length);
    let contents: Contents;
    try {
      contents = await host.read(name);
    } catch (error) {
      collector.addGap(unreadable(name, messageOf(error)));
      continue;
    }
    const reader = readers.find((one) => one.claims(name)) ?? job.defaultReader;
    const source: Source = { name, named, text: contents.text, role: roles.get(name) };
    const read = (text: string): Iterable<Reading> => reader.read({ ...source, text }, catalog);
    for (const reading of await visit({ source, contents, read })) collector.add(name, reading);
  }
  return collector.conclude(job.upgrade);
}
