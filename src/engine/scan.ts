import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import type { Contents, Listing } from '../model/host.ts';
import type { Ledger, Shard } from '../model/ledger.ts';
import type { Release } from '../model/release.ts';
import type { Gap, Report, Upgrade } from '../model/report.ts';
import type { Reading, Source, Subject } from '../model/subject.ts';
import type { Gatherer, ReadContext, Unit } from '../model/unit.ts';
import { Collector } from './collector.ts';
import { conclude } from './conclude.ts';
import { findInputs, open } from './inputs.ts';
import { Inspector, type Toolbox } from './inspector.ts';
import { borrowPeers, deal } from './shards.ts';

/** Sees all that is read, and may add to it at the end. */
export interface Observer {
  see(reading: Reading): void;
  conclude?(): AsyncIterable<Reading>;
}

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
  /** Today's Kubernetes release, if the caller or a file gave it. */
  running: Release | undefined;
  shard?: Shard | undefined;
  observer?: Observer;
  onProgress?: ((done: number, total: number) => void | Promise<void>) | undefined;
}

/** Decides what is read for the report: `check` takes the input as it is, `fix` as it leaves it. */
export interface Visitor {
  file(source: Source, contents: Contents, inspector: Inspector): Promise<Iterable<Reading>>;
  unit(unit: Unit, inspector: Inspector): AsyncIterable<Reading>;
}

export const asItIs = ({ context }: Job): Visitor => ({
  file: async (source) => context.readText(source),
  unit: (unit) => unit.read(),
});

export async function scan(job: Job, visitor: Visitor): Promise<Ledger> {
  const { toolbox, context, observer, shard = { index: 1, count: 1 } } = job;
  const collector = new Collector(toolbox.ignores);
  const inspector = new Inspector(toolbox, job.upgrade);
  const add = (reading: Reading, own = inspector): void => {
    collector.add(reading, own);
    observer?.see(reading);
    for (const { document } of reading.subjects) document.release();
  };
  const found = await findInputs(job.listing, job.gatherers, context);
  const { own, others } = deal({ ...found, units: [...job.units, ...found.units] }, shard);
  for (const gap of [...job.gaps, ...job.listing.gaps]) collector.addGap(gap);
  for (const crd of job.definitions) collector.addDefinition(crd);
  if (job.platform && shard.index === 1) add(job.platform);
  let done = 0;
  const advance = (): void | Promise<void> => job.onProgress?.(done++, own.files.length + own.units.length);

  for (const file of own.files) {
    await advance();
    const contents = await open(file, context);
    if ('reason' in contents) collector.addGap(contents);
    else for (const reading of await visitor.file({ ...file, text: contents.text }, contents, inspector)) add(reading);
  }
  // Units mostly wait for a program or a server.
  const limit = pLimit(Math.min(8, availableParallelism() + 1));
  const readUnit = async (unit: Unit): Promise<void> => {
    await advance();
    const itsOwn = unit.upgrade ? new Inspector(toolbox, unit.upgrade) : inspector;
    for await (const reading of visitor.unit(unit, itsOwn)) add(reading, itsOwn);
  };
  await Promise.all(own.units.map((unit) => limit(readUnit, unit)));
  for await (const reading of observer?.conclude?.() ?? []) collector.add(reading, inspector);
  if (shard.count > 1) await borrowPeers(others, collector, context);
  return collector.close();
}

export function reportOf({ upgrade, context, clusters, shard }: Job, ledger: Ledger): Report {
  const sought = context.logs.only ? 'audit event' : 'Kubernetes object';
  return { ...conclude(ledger, upgrade, shard ? undefined : sought), ...(clusters && { clusters }) };
}

export async function inspectAll(job: Job): Promise<Report> {
  return reportOf(job, await scan(job, asItIs(job)));
}
