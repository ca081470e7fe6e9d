import { unique } from '../model/collections.ts';
import type { Ledger } from '../model/ledger.ts';
import { ARGUMENTS, compareLocations } from '../model/location.ts';
import type { Gap, Report, Upgrade } from '../model/report.ts';
import { compareText } from '../model/words.ts';
import { arrange } from './findings.ts';
import { keyOf } from './ignores.ts';

function compareGaps(a: Gap, b: Gap): number {
  return (
    Number(b.blocking) - Number(a.blocking) ||
    compareLocations(a.location, b.location) ||
    compareText(a.what + a.reason, b.what + b.reason)
  );
}

/** Lists a gap about a kind once, at its first object, and one about a place for each place. */
export class Gaps {
  private readonly known = new Map<string, Gap>();

  add(gap: Gap): void {
    const key = JSON.stringify([gap.what, gap.reason, gap.blocking && gap.location]);
    const rival = this.known.get(key);
    if (!rival || compareGaps(gap, rival) < 0) this.known.set(key, gap);
  }

  sorted(): Gap[] {
    return [...this.known.values()].sort(compareGaps);
  }
}

export function addLedgers(ledgers: readonly Ledger[]): Ledger {
  const gaps = new Gaps();
  for (const gap of ledgers.flatMap((ledger) => ledger.gaps)) gaps.add(gap);
  return {
    entries: ledgers.flatMap(({ entries }) => entries),
    controllers: Object.assign({}, ...ledgers.map(({ controllers }) => controllers)),
    gaps: gaps.sorted(),
    files: unique(ledgers.flatMap(({ files }) => files)),
    objects: ledgers.reduce((sum, { objects }) => sum + objects, 0),
    hasRead: ledgers.some(({ hasRead }) => hasRead),
    logs: ledgers.find(({ logs }) => logs)?.logs,
    ignores: {
      declared: ledgers.flatMap(({ ignores }) => ignores.declared),
      used: ledgers.flatMap(({ ignores }) => ignores.used),
    },
  };
}

/** `sought` is what the input should hold; a shard may well get none of it. */
export function conclude(ledger: Ledger, upgrade: Upgrade, sought: string | undefined): Report {
  const { entries, controllers, files, objects, hasRead, logs, ignores } = ledger;
  const isEmpty =
    sought !== undefined &&
    !hasRead &&
    !logs &&
    !ledger.gaps.some(({ location }) => location && location.file !== ARGUMENTS);
  const remedy = 'check the paths, and whether .gitignore or --exclude hides the files';
  const nothingRead = isEmpty
    ? [{ what: 'the input', reason: `no ${sought} was found in it`, remedy, blocking: true }]
    : [];
  const findings = arrange(entries, controllers);
  const ignored = findings.filter((finding) => finding.ignoredBy);
  const used = new Set(ignores.used);
  const unusedIgnores = [...new Map(ignores.declared.map((one) => [keyOf(one), one]))]
    .flatMap(([key, one]) => (used.has(key) ? [] : [one]))
    .sort((a, b) => compareLocations(a.location, b.location) || compareText(keyOf(a), keyOf(b)));
  return {
    schema: 1,
    upgrade,
    findings: findings.filter((finding) => !finding.ignoredBy),
    gaps: [...nothingRead, ...ledger.gaps],
    checked: { files: files.length, objects, ...(logs && { events: logs.events }) },
    ...(logs?.window && { window: logs.window }),
    ...(ignored.length > 0 && { ignored }),
    ...(unusedIgnores.length > 0 && { unusedIgnores }),
  };
}
