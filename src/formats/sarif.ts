import { unique } from '../model/collections.ts';
import type { Finding, Location, Report } from '../model/report.ts';
import { count } from '../model/words.ts';
import { byChange, isInFile, sentenceOf } from './finding.ts';
import { gapPlace } from './gaps.ts';
import { json } from './json.ts';
import type { ReportOptions } from './options.ts';

/** GitHub refuses a run with more. */
const MAX_RESULTS = 25_000;
const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;

/** Square brackets start a link in a message, and braces a placeholder. */
const plainText = (text: string): { text: string } => ({
  text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&'),
});

function placeOf(
  { file, line = 1, column = 1, endLine = line, endColumn = column + 1 }: Location,
  { inRepository }: ReportOptions,
): object {
  const uri = inRepository(file).split('/').map(encodeURIComponent).join('/');
  return {
    physicalLocation: {
      artifactLocation: { uri },
      region: { startLine: line, startColumn: column, endLine, endColumn },
    },
  };
}

export function sarif(report: Report, options: ReportOptions): string {
  // A result must have a file, so one from a cluster stands at the configuration, if there is any.
  const locationOf = ({ location }: Finding): Location | undefined =>
    isInFile(location) ? location : options.config ? { file: options.config } : undefined;
  const shown = byChange(report)
    .flatMap(([, all]) => all)
    .filter(locationOf)
    .slice(0, MAX_RESULTS);
  const ids = unique(shown.map(({ id }) => id));
  const left = report.findings.length - shown.length;
  const notes = [
    ...(left > 0
      ? [
          {
            level: 'warning',
            message: plainText(`${count(left, 'finding')} left out, being in no file or past the limit`),
          },
        ]
      : []),
    ...report.gaps.map((gap) => ({
      level: gap.blocking ? 'error' : 'note',
      message: plainText(`Not checked: ${gapPlace(gap)}: ${gap.reason}`),
    })),
  ];
  const rules = ids.map((id) => {
    const { title, details = title, advice, sources } = options.explain(id);
    const description = (text: string): { text: string } => ({ text: text.slice(0, 1024) });
    return {
      id,
      shortDescription: description(title),
      fullDescription: description(details || title),
      help: { text: [advice, ...sources].join('\n') },
    };
  });
  const results = shown.map((finding) => ({
    ruleId: finding.id,
    ruleIndex: ids.indexOf(finding.id),
    level: LEVELS[finding.severity],
    message: plainText(sentenceOf(finding)),
    locations: [placeOf(locationOf(finding) as Location, options)],
    fingerprints: { 'seaworthy/v1': finding.fingerprint },
  }));
  const target = Object.entries(report.upgrade.to)
    .map((entry) => entry.join('-'))
    .join('_');
  const run = {
    tool: { driver: { name: 'seaworthy', version: options.version, rules } },
    automationDetails: { id: `seaworthy/${target}/` },
    columnKind: 'utf16CodeUnits',
    invocations: [
      { executionSuccessful: !report.gaps.some(({ blocking }) => blocking), toolExecutionNotifications: notes },
    ],
    results,
  };
  return json({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
