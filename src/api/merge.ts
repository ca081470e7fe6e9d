import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyBaseline } from '../engine/baseline.ts';
import { addLedgers, conclude } from '../engine/conclude.ts';
import { fleetOf, membersOf } from '../engine/fleet.ts';
import { createHost } from '../host/index.ts';
import { validated } from '../knowledge/product-files.ts';
import { reportFile } from '../knowledge/report-schema.ts';
import { UsageError } from '../model/errors.ts';
import type { ShardReport } from '../model/ledger.ts';
import type { Report } from '../model/report.ts';
import { valueAt } from '../model/value.ts';
import { enumerate } from '../model/words.ts';
import { withFleet } from './check.ts';
import { readData } from './data-file.ts';
import type { InputOptions } from './options.ts';
import { withConfig } from './settings.ts';

export interface MergeOptions extends Pick<InputOptions, 'cwd' | 'config' | 'baseline'> {
  /** Files of JSON reports. */
  reports: readonly string[];
}

type Saved = { path: string; report: Report & Partial<ShardReport> };

function joinShards(saved: readonly Saved[], first: ShardReport): Report {
  const { count, tool, inputs } = first.shard;
  for (const { path, report } of saved) {
    const differs = (what: string): never => {
      throw new UsageError(`${path} and ${saved[0]?.path} are not shards of one run: ${what}`);
    };
    if (report.shard?.count !== count) differs('they were not split alike');
    if (!isDeepStrictEqual(report.upgrade, first.upgrade)) differs('their targets differ');
    if (report.shard?.tool !== tool) differs('different versions of seaworthy made them');
    if (report.shard?.inputs !== inputs) differs('they were given different files');
  }
  const indexes = saved.map(({ report }) => report.shard?.index);
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !indexes.includes(index));
  if (missing.length > 0) throw new UsageError(`shard ${enumerate(missing.map(String), 5)} of ${count} is missing`);
  if (indexes.length > count) throw new UsageError('a shard is given twice');
  const ledger = addLedgers(saved.flatMap(({ report }) => report.shard?.ledger ?? []));
  return {
    ...conclude(ledger, first.upgrade, 'Kubernetes object'),
    ...(first.clusters && { clusters: first.clusters }),
  };
}

function joinFleet(saved: readonly Saved[], first: Report): Report {
  const sum = (key: 'files' | 'objects'): number => saved.reduce((total, { report }) => total + report.checked[key], 0);
  const from = <Item>(pick: (report: Report) => Item[] | undefined): Item[] =>
    saved.flatMap(({ path, report }) => (pick(report) ?? []).map((item) => ({ report: path, ...item })));
  const [ignored, clusters] = [from((report) => report.ignored), saved.flatMap(({ report }) => report.clusters ?? [])];
  return {
    schema: 1,
    upgrade: first.upgrade,
    findings: from((report) => report.findings),
    gaps: from((report) => report.gaps),
    checked: { files: sum('files'), objects: sum('objects') },
    ...(ignored.length > 0 && { ignored }),
    ...(clusters.length > 0 && { clusters }),
    fleet: fleetOf(saved.flatMap(({ path, report }) => membersOf(report, path))),
  };
}

/** Joins the shards of one run into its report, or whole reports into a view of a fleet. */
export async function merge({ reports, ...options }: MergeOptions): Promise<Report> {
  const host = createHost(resolve(options.cwd ?? '.'), undefined);
  const saved: Saved[] = [];
  for (const path of reports) {
    const file = await readData(path, host);
    const { value } = file;
    if (valueAt(value, 'schema') !== 1)
      throw new UsageError(`${path} is not a report of \`seaworthy check -o json\` in schema 1`);
    validated(file, reportFile);
    saved.push({ path, report: value as Report });
  }
  const first = saved[0]?.report;
  const shard = saved.find(({ report }) => report.shard)?.report;
  if (!first) throw new UsageError('give at least one report');
  if (!shard) return saved.length === 1 ? first : joinFleet(saved, first);
  return withFleet(applyBaseline(joinShards(saved, shard as ShardReport), (await withConfig(options)).accepted));
}
