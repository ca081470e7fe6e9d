import { type Gap, SEVERITIES, type Severity } from '../model/report.ts';

export const EXIT = { ok: 0, findings: 1, usage: 2, gaps: 3 } as const;

export interface Threshold {
  failOn: Severity | 'never';
  allowGaps?: boolean;
}

export function fails(severity: Severity, { failOn }: Threshold): boolean {
  return failOn !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
}

export function exitCode(
  { findings, gaps }: { findings: readonly { severity: Severity }[]; gaps: readonly Gap[] },
  { failOn, allowGaps }: Threshold,
): number {
  if (failOn === 'never') return EXIT.ok;
  if (findings.some(({ severity }) => fails(severity, { failOn }))) return EXIT.findings;
  return !allowGaps && gaps.some(({ blocking }) => blocking) ? EXIT.gaps : EXIT.ok;
}
