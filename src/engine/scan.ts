import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import { messageOf } from '../model/errors.ts';
import { unreadable } from '../model/gaps.ts';
import type { Contents, InputFile, Listing } from '../model/host.ts';
import type { Gap, Report, Upgrade } from '../model/report.ts';
import type { Reading, Source, Subject } from '../model/subject.ts';
import type { Gatherer, ReadContext, Unit } from '../model/unit.ts';
import { Collector } from './collector.ts';
import { Inspector, type Toolbox } from './inspector.ts';

export interface Job {
  listing: Listing;
  upgrade: Upgrade;
  /** Known before any input is read. */
  gaps: readonly Gap[];
  toolbox: Toolbox;
  /** The CRDs to check resources against, which are not checked themselves. */
  definitions: readonly Subject[];
  /** What is known of the cluster as a whole, where no live one tells it. */
  platform: Reading | undefined;
  context: ReadContext;
  gatherers: readonly Gatherer[];
  /** Those that no path leads to: clusters. */
  units: readonly Unit[];
  clusters: Report['clusters'];
  onProgress?: ((done: number, total: number) => void | Promise<void>) | undefined;
}

/** Decides what is read for the report: `check` takes the input as it is, `fix` as it leaves it. */
export interface Visitor {
  file(source: Source, contents: Contents, inspector: Inspector): Promise<Iterable<Reading>>;
  unit(unit: Unit, inspector: Inspector): AsyncIterable<Reading>;
}

export async function findInputs(
  job: Pick<Job, 'listing' | 'context' | 'gatherers' | 'units'>,
): Promise<{ files: InputFile[]; units: Unit[]; gaps: Gap[] }> {
  const { context, gatherers } = job;
  const { isExcluded, gaps } = job.listing;
  let { files } = job.listing;
  const units = [...job.units];
  for (const gatherer of gatherers) {
    const gathered = await gatherer.gather(files, { ...context, isExcluded });
    units.push(...gathered.units);
    files = files.filter(({ name }) => !gathered.taken.has(name));
  }
  const wanted: InputFile[] = [];
  const isRecognised = (name: string): Promise<boolean> =>
    context.host.peek(name).then(
      ({ head }) => context.recognises(head),
      () => false,
    );
  for (const file of files)
    if (file.named || context.claims(file.name) || (await isRecognised(file.name))) wanted.push(file);
  return { files: wanted, units, gaps };
}

export async function scan(job: Job, visitor: Visitor): Promise<Report> {
  const collector = new Collector();
  const inspector = new Inspector(job.toolbox, job.upgrade);
  const { files, units, gaps } = await findInputs(job);
  for (const gap of [...job.gaps, ...gaps]) collector.addGap(gap);
  for (const crd of job.definitions) collector.addDefinition(crd);
  if (job.platform) collector.add(job.platform, inspector);
  let done = 0;
  const advance = (): void | Promise<void> => job.onProgress?.(done++, files.length + units.length);

  for (const file of files) {
    await advance();
    let contents: Contents;
    try {
      contents = await job.context.host.read(file.name);
    } catch (error) {
      collector.addGap(unreadable(file.name, messageOf(error)));
      continue;
    }
    for (const reading of await visitor.file({ ...file, text: contents.text }, contents, inspector)) {
      collector.add(reading, inspector);
    }
  }
  // Units mostly wait for a program or a server.
  const limit = pLimit(Math.min(8, availableParallelism() + 1));
  const readUnit = async (unit: Unit): Promise<void> => {
    await advance();
    const own = unit.upgrade ? new Inspector(job.toolbox, unit.upgrade) : inspector;
    for await (const reading of visitor.unit(unit, own)) collector.add(reading, own);
  };
  await Promise.all(units.map((unit) => limit(readUnit, unit)));
  const report = collector.conclude(job.upgrade, job.context.logs.only ? 'audit event' : 'Kubernetes object');
  return { ...report, ...(job.clusters && { clusters: job.clusters }) };
}

export function inspectAll(job: Job): Promise<Report> {
  return scan(job, { file: async (source) => job.context.readText(source), unit: (unit) => unit.read() });
}
