import { findMisfits } from '../kubernetes/misfits.ts';
import { type Api, maturity, replacement } from '../model/catalog.ts';
import type { Fix, Fixer, RuleContext } from '../model/change.ts';
import { memoize } from '../model/collections.ts';
import { draftOf, type Edit, FIRST } from '../model/draft.ts';
import type { Subject } from '../model/subject.ts';
import { formatPath } from '../model/value.ts';
import { code } from '../model/words.ts';
import type { Outcome } from './conversions/conversion.ts';
import { CONVERSIONS } from './conversions/index.ts';
import { fixOf, manual } from './edits.ts';
import { podSecurityAdvice } from './pod-security.ts';

function asFix(title: string, { edits, assumes, impossible, note }: Outcome): Fix {
  return impossible ? manual(title, impossible) : Object.assign(fixOf(title, edits, assumes), { note });
}

function convert({ value, partial }: Subject, from: Api, to: Api): Outcome {
  return (
    CONVERSIONS[from.kind]?.({ value, from: from.apiVersion, to: to.apiVersion, isPatch: partial }) ?? { edits: [] }
  );
}

/** APIs that were never on by default change freely, so a field may have no counterpart. */
function strandedField(
  subject: Subject,
  from: Api,
  to: Api,
  edits: readonly Edit[],
  context: RuleContext,
): string | undefined {
  if (from.servedByDefault.length > 0) return undefined;
  const misfits = findMisfits(draftOf(subject.value, edits).value, to, context);
  const stranded = misfits.find(({ problem, path }) => problem === 'leftover' && path[0] !== 'status');
  return stranded && `${code(formatPath(stranded.path))} has no counterpart in ${code(to.apiVersion)}`;
}

/** Rewrites an object straight to the version that the target serves. */
export const convertApi: Fixer = (subject, _hit, _params, context) => {
  const { catalog, target } = context;
  const from = catalog.api(subject.object.apiVersion, subject.object.kind);
  const to = from && replacement(catalog, from, target);
  if (subject.derived) return undefined;
  if (from?.kind === 'PodSecurityPolicy' && !to) return podSecurityAdvice(subject.value);
  if (!from || !to || maturity(to) < maturity(from)) return undefined;

  const outcome = convert(subject, from, to);
  const impossible = outcome.impossible ?? strandedField(subject, from, to, outcome.edits, context);
  const edits: Edit[] = [
    { op: 'set', path: ['apiVersion'], value: to.apiVersion, after: FIRST },
    // An item of a typed list inherits both fields or neither.
    { op: 'default', path: ['kind'], value: to.kind, after: 'apiVersion' },
    ...outcome.edits,
  ];
  const [since] = to.servedByDefault;
  const isUniform = !CONVERSIONS[from.kind] || outcome.isUniform;
  const { assumes, note } = outcome;
  return Object.assign(asFix(`convert to ${to.apiVersion}`, { edits, assumes, impossible, note }), {
    since,
    isUniform,
  });
};

// An object has a finding for each field that is behind, and one fix for them all.
const finish = memoize((subject: Subject, { catalog }: RuleContext): Fix | undefined => {
  const api = catalog.api(subject.object.apiVersion, subject.object.kind);
  const outcome = api && convert(subject, api, api);
  return outcome && (outcome.edits.length > 0 || outcome.impossible)
    ? asFix(`finish the move to ${api.apiVersion}`, outcome)
    : undefined;
});

/** Brings the fields of a half-migrated object up to its `apiVersion`. */
export const finishMigration: Fixer<unknown> = (subject, _hit, _params, context) => finish(subject, context);
