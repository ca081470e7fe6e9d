import { hopsOf, orderHops } from '../engine/plan/order.ts';
import { Survey } from '../engine/plan/survey.ts';
import { workOf } from '../engine/plan/work.ts';
import { inspectAll } from '../engine/scan.ts';
import { resolveUpgrade } from '../knowledge/upgrade.ts';
import { KUBERNETES, type Product } from '../model/change.ts';
import { groupBy, unique } from '../model/collections.ts';
import { UsageError } from '../model/errors.ts';
import type { Hop, Plan, PlanStep } from '../model/plan.ts';
import { compareReleases, isBefore, type Release, type Versions } from '../model/release.ts';
import type { Finding } from '../model/report.ts';
import { createJob } from './job.ts';
import type { CheckOptions } from './options.ts';
import { withConfig } from './settings.ts';

export interface PlanOptions extends Omit<CheckOptions, 'shard' | 'baseline'> {}

const written = (product: string, release: Release): string =>
  product === KUBERNETES ? release : `${product}@${release}`;

function fixCommand(
  { paths = [], exclude = [], values = [], set = [], apiVersions = [], knowledge = [] }: PlanOptions,
  from: string[],
  to: string[],
): string[] {
  const flags = { from, to, exclude, values, set, 'api-versions': apiVersions, knowledge };
  return [
    'seaworthy',
    'fix',
    ...paths,
    ...Object.entries(flags).flatMap(([name, own]) => own.flatMap((value) => [`--${name}`, value])),
  ];
}

/** The oldest release of each add-on that is installed and has no target. */
function installedAddOns(findings: readonly Finding[], products: readonly Product[]): [Product, Release][] {
  const seen = groupBy(
    findings.flatMap(({ addOn }) => addOn ?? []),
    ({ product }) => product,
  );
  return products.flatMap((product): [Product, Release][] => {
    const [oldest] = (seen.get(product.name) ?? []).map(({ release }) => release).sort(compareReleases);
    return oldest ? [[product, oldest]] : [];
  });
}

/** Writes the runbook: one release of one product at a time, with what must be done before each. */
export async function plan(options: PlanOptions): Promise<Plan> {
  const job = await createJob(await withConfig({ ...options, shard: undefined, baseline: '' }));
  const { upgrade, toolbox, clusters = [], running } = job;
  const { products } = toolbox;
  if (unique(clusters.map((cluster) => cluster.upgrade.from[KUBERNETES])).length > 1)
    throw new UsageError('these clusters run different releases, so plan each of them on its own');
  const upgradeOf = ({ product, from, to }: Hop): Plan['upgrade'] =>
    resolveUpgrade([written(product, from)], [written(product, to)], products).upgrade;
  const hops = hopsOf(upgrade, products);
  const targeted = [...hops.values()].flat();
  const survey = new Survey(toolbox, targeted.map(upgradeOf));
  const report = await inspectAll({ ...job, observer: survey });
  const surveyed = survey.findings();
  const { ordered, conflicts } = orderHops(
    hops,
    installedAddOns(report.findings, products),
    upgrade.from[KUBERNETES] ?? running,
  );

  const arrivals = ordered.map((hop) => upgradeOf(hop).to);
  const reaches = (versions: Versions, needed: Versions): boolean =>
    Object.entries(needed).every(([name, release]) => !isBefore(versions[name] ?? '0.0', release));
  const earliest = ({ fix }: Finding): number =>
    fix?.since && !reaches(upgrade.from, fix.since)
      ? arrivals.findIndex((versions) => reaches(versions, fix.since ?? {})) + 2
      : 1;
  const steps = ordered.map((hop, index): PlanStep => {
    const findings = surveyed[targeted.findIndex(({ product, to }) => product === hop.product && to === hop.to)] ?? [];
    const { steps: order = [], endOfLife = {} } = products.find(({ name }) => name === hop.product) ?? {};
    const [from, to] = [[written(hop.product, hop.from)], [written(hop.product, hop.to)]];
    return {
      number: index + 1,
      ...hop,
      before: workOf(
        findings.filter(({ fix }) => !fix?.notBefore),
        fixCommand(options, from, to),
        earliest,
      ),
      order,
      after: workOf(
        findings.filter(({ fix }) => fix?.notBefore),
        fixCommand(options, to, to),
        () => index + 2,
      ),
      ...(endOfLife[hop.to] && { endOfLife: endOfLife[hop.to] }),
    };
  });

  const [start = [], end = []] = [upgrade.from, upgrade.to].map((versions) =>
    [...hops.keys()].map(({ name }) => written(name, versions[name] ?? '')),
  );
  const inSteps = new Set(surveyed.flat().map(({ fingerprint }) => fingerprint));
  // The steps themselves take care of ranges and skipped releases.
  const rest = report.findings.filter(
    ({ id, severity, fingerprint }) => severity !== 'info' && !id.startsWith('addons/') && !inSteps.has(fingerprint),
  );
  const isLater = ({ status }: Finding): boolean => status === 'deprecated';
  const isWaiting = ({ fix }: Finding): boolean => fix?.notBefore !== undefined;
  const now = workOf(
    rest.filter((finding) => !isLater(finding) && !isWaiting(finding)),
    fixCommand(options, start, start),
    earliest,
  );
  const later = workOf(
    rest.filter((finding) => isLater(finding) || isWaiting(finding)),
    fixCommand(options, end, end),
    earliest,
  );
  return { schema: 1, upgrade, now, steps, later, conflicts, gaps: report.gaps, checked: report.checked };
}
