import type { Finding, Ignore, Report } from '../model/report.ts';
import { compareText } from '../model/words.ts';

export interface Baseline {
  format: 1;
  /** `id`, `file` and `subject` are there for people; only the fingerprint is matched. */
  findings: (Pick<Finding, 'fingerprint' | 'id' | 'subject'> & { severity: Ignore['severity']; file: string })[];
}

export function baselineOf({ findings, ignored = [] }: Report): Baseline {
  const accepted = [...findings, ...ignored.filter(({ ignoredBy }) => ignoredBy?.by === 'baseline')].filter(
    ({ severity }) => severity !== 'info',
  );
  const entries = accepted.map(({ fingerprint, severity, id, location, subject }): Baseline['findings'][number] => ({
    fingerprint,
    severity: severity === 'error' ? 'error' : 'warning',
    id,
    file: location.file,
    subject,
  }));
  return {
    format: 1,
    findings: entries.sort((a, b) => compareText(a.file + a.id + a.fingerprint, b.file + b.id + b.fingerprint)),
  };
}

/** Moves what the baseline holds to `ignored`. A warning that has become an error stays. */
export function applyBaseline<Result extends Report>(report: Result, baseline: Baseline | undefined): Result {
  if (!baseline) return report;
  const left = new Map(baseline.findings.map((entry) => [entry.fingerprint, entry]));
  const ignoreOf = ({ id, severity, file, subject }: Baseline['findings'][number]): Ignore => ({
    by: 'baseline',
    id,
    severity,
    reason: 'it is in the baseline',
    location: { file, trail: [subject] },
  });
  const findings = report.findings.map((finding) => {
    const entry = left.get(finding.fingerprint);
    left.delete(finding.fingerprint);
    return entry && (entry.severity === 'error' || finding.severity !== 'error')
      ? { ...finding, ignoredBy: ignoreOf(entry) }
      : finding;
  });
  const ignored = [...(report.ignored ?? []), ...findings.filter(({ ignoredBy }) => ignoredBy)];
  const unusedIgnores = [...(report.unusedIgnores ?? []), ...[...left.values()].map(ignoreOf)];
  return {
    ...report,
    findings: findings.filter(({ ignoredBy }) => !ignoredBy),
    ...(ignored.length > 0 && { ignored }),
    ...(unusedIgnores.length > 0 && { unusedIgnores }),
  };
}
