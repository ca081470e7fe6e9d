import { availability, type Catalog, replacement } from '../../model/catalog.ts';
import { KUBERNETES } from '../../model/change.ts';
import type { Finding, Upgrade } from '../../model/report.ts';
import type { Reading } from '../../model/subject.ts';
import { code } from '../../model/words.ts';
import { Collector } from '../collector.ts';
import { arrange } from '../findings.ts';
import { Inspector, type Problem, type Toolbox } from '../inspector.ts';
import type { Observer } from '../scan.ts';

const matters = ({ verdict: { severity, status } }: Problem): boolean => severity !== 'info' && status !== 'deprecated';

/** Judges one reading of the input for each of several upgrades, and keeps what each of them breaks. */
export class Survey implements Observer {
  private readonly views: { upgrade: Upgrade; inspector: Inspector; collector: Collector }[];

  constructor(
    private readonly toolbox: Toolbox,
    upgrades: readonly Upgrade[],
  ) {
    const versioned = { ...toolbox, products: toolbox.products.filter(({ releases }) => releases.length > 0) };
    this.views = upgrades.map((upgrade) => ({
      upgrade,
      inspector: new Inspector(versioned, upgrade),
      collector: new Collector(toolbox.ignores, (problem) => matters(problem) && problem.verdict.timing === 'new'),
    }));
  }

  see({ subjects }: Reading): void {
    // Rules remember what they worked out for a subject, which holds for one target only.
    for (const { collector, inspector } of this.views)
      collector.add({ subjects: subjects.map((subject) => ({ ...subject })), gaps: [] }, inspector);
  }

  /** In the order of the upgrades, which must be that of each product's releases. */
  findings(): Finding[][] {
    const converted = new Map<Finding, string>();
    return this.views.map(({ upgrade, collector }) => {
      const { entries, controllers } = collector.close();
      const own = arrange(entries, controllers).filter(({ ignoredBy }) => !ignoredBy);
      const target = upgrade.to[KUBERNETES];
      return target ? [...own, ...convertedAgain(own, converted, this.toolbox.catalog, target)] : own;
    });
  }
}

/** An object that an earlier step converted may be in a version that goes in its turn. `converted` has those versions. */
function convertedAgain(
  fresh: readonly Finding[],
  converted: Map<Finding, string>,
  catalog: Catalog,
  target: string,
): Finding[] {
  const again: Finding[] = [];
  const isFresh = new Set(fresh);
  const isConversion = ({ field, fix, status }: Finding): boolean =>
    field === 'apiVersion' && status === 'absent' && fix !== undefined;
  for (const finding of fresh.filter(isConversion)) converted.set(finding, finding.object?.apiVersion ?? '');
  for (const [finding, apiVersion] of converted) {
    const api = catalog.api(apiVersion, finding.object?.kind ?? '');
    if (!api || availability(api, target) === 'default') continue;
    const successor = replacement(catalog, api, target);
    converted.set(finding, successor?.apiVersion ?? '');
    if (isFresh.has(finding)) continue;
    const { fix, ...rest } = finding;
    const message = `${code(apiVersion)} ${api.kind}, to which an earlier step converts, is not served as of ${target}`;
    const since = { [KUBERNETES]: successor?.servedByDefault[0] ?? target };
    again.push({
      ...rest,
      message,
      advice: successor ? `Use ${code(successor.apiVersion)}.` : 'The kind has no successor.',
      ...(successor && fix && { fix: { title: fix.title, applicability: fix.applicability, since } }),
    });
  }
  return again;
}
