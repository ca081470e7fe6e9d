import * as v from 'valibot';
import { SEVERITIES } from '../model/report.ts';

const [text, texts, byName] = [v.string(), v.array(v.string()), v.record(v.string(), v.string())];
const location = v.object({ file: text });
const finding = v.object({
  ...v.entriesFromList(
    ['id', 'fingerprint', 'status', 'bites', 'timing', 'message', 'advice', 'subject', 'field'],
    text,
  ),
  severity: v.picklist(SEVERITIES),
  location,
  sources: texts,
});
const gaps = v.array(
  v.object({ what: text, reason: text, remedy: text, blocking: v.boolean(), location: v.optional(location) }),
);

/** What `merge` relies on in a saved report. Any other field is carried along. */
export const reportFile = v.object({
  upgrade: v.object({ from: byName, to: byName, titles: byName, assumed: v.object({ from: texts, to: texts }) }),
  findings: v.array(finding),
  gaps,
  checked: v.object({ files: v.number(), objects: v.number() }),
  ignored: v.optional(v.array(finding)),
  shard: v.optional(
    v.object({
      index: v.number(),
      count: v.number(),
      ledger: v.object({
        entries: v.array(v.object({ finding })),
        gaps,
        files: texts,
        ignores: v.object({ used: texts }),
      }),
    }),
  ),
});
