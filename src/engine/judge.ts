import type { Change, Hit, Step } from '../model/change.ts';
import { ALWAYS } from '../model/history.ts';
import { isBefore, type Release } from '../model/release.ts';
import { type Finding, SEVERITIES, type Severity, type Status } from '../model/report.ts';

/** One product's part of the upgrade. */
export interface Span {
  product: string;
  /** Goes before each release in a message. Empty for Kubernetes. */
  prefix: string;
  from: Release;
  isFromAssumed: boolean;
  /** Its changes come with no release, so none can be called old. */
  isTimeless?: boolean;
  /** The target, or the newest known release if the target is newer. */
  to: Release;
}

export type Verdict = Pick<Finding, 'severity' | 'status' | 'timing' | 'since' | 'message'>;

const SEVERITY: Record<Status, Severity> = {
  absent: 'error',
  rejected: 'error',
  ineffective: 'error',
  deprecated: 'warning',
  changed: 'warning',
};

export const WORDING: Record<Step['status'], string> = {
  ok: 'works',
  absent: 'does not exist',
  rejected: 'is refused',
  ineffective: 'has no effect',
  deprecated: 'is deprecated',
  changed: 'behaves differently',
};

function mildest(...severities: (Severity | undefined)[]): Severity {
  return SEVERITIES.findLast((severity) => severities.includes(severity)) ?? 'error';
}

export function severityOf({ status, atMost }: Step): Severity {
  return status === 'ok' ? 'info' : mildest(SEVERITY[status], atMost);
}

export function stepAt(history: readonly Step[], release: Release): Step | undefined {
  return history.findLast(({ at }) => !isBefore(release, at));
}

function clause({ at, status, says, isUndated }: Step, prefix: string): string {
  return `${says ?? WORDING[status]}${at === ALWAYS || isUndated ? '' : ` as of ${prefix}${at}`}`;
}

/**
 * The only place where a history meets the upgrade. Severity depends on the target alone, so a wrong `--from` hides no
 * break. The exception is `changed`: an event, which matters only to the upgrade that crosses it.
 */
export function judge(
  change: Change,
  hit: Hit,
  { from, to, isFromAssumed, isTimeless, prefix }: Span,
  atMost?: Severity,
): Verdict | undefined {
  const history = hit.history ?? change.history;
  const step = stepAt(history, to);
  if (!step || step.status === 'ok') return undefined;
  const isNew = isBefore(from, step.at);
  const isPast = step.status === 'changed' && !isNew;
  if (isPast && !change.lingers) return undefined;

  const next =
    step.status === 'deprecated'
      ? history
          .slice(history.indexOf(step) + 1)
          .find((later) => later.status !== 'deprecated' && !later.says?.startsWith('may '))
      : undefined;
  const outlook = next && next.status !== 'ok' ? `, and ${clause(next, prefix)}` : '';
  return {
    severity: mildest(severityOf(step), hit.atMost, atMost, isPast ? 'info' : undefined),
    status: step.status,
    timing: isNew ? 'new' : isTimeless || (isFromAssumed && step.at !== ALWAYS) ? 'unknown' : 'already',
    since: step.at === ALWAYS ? undefined : step.at,
    message: hit.message ?? `${hit.what} ${clause(step, prefix)}${outlook}`,
  };
}
