import { findMisfits, innermost, type Misfit } from '../kubernetes/misfits.ts';
import type { Catalog } from '../model/catalog.ts';
import type { Hit, Rule, RuleContext } from '../model/change.ts';
import { memoizeLatest } from '../model/collections.ts';
import { ALWAYS } from '../model/history.ts';
import type { Subject } from '../model/subject.ts';
import { formatPath, isEmpty, type Path, startsWith } from '../model/value.ts';
import { closest, code } from '../model/words.ts';

export interface FieldParams {
  problem: Misfit['problem'];
  /** What to use instead, by field name. */
  instead?: Record<string, string>;
  /** By field name, the distribution whose fork has it. */
  vendors?: Record<string, string>;
}

/** Patch directives, SOPS's record, and the output of a template: none reaches the server as it stands. */
const NOT_A_FIELD = /^(?:\$(?:patch|retainKeys|setElementOrder|deleteFromPrimitiveList)|sops$)|\uE000|\$[{(]|\{\{/;
const STANDS_FOR_A_VALUE = /[$<%@\uE000]|\{\{|\(\(|^ENC\[|^__|^[A-Z][A-Z_]+$/;

function lastField(path: Path): string {
  return code(formatPath(path.slice(path.findLastIndex((step) => typeof step === 'string'))));
}

function suggest(key: string, misfit: Extract<Misfit, { problem: 'unknown' }>, catalog: Catalog): string | undefined {
  const present = (type: string | undefined): [string, string][] =>
    [...(catalog.fields(type ?? '') ?? [])].flatMap(([name, types]): [string, string][] => {
      const fieldType = types.get(misfit.release);
      return fieldType ? [[name, innermost(fieldType)]] : [];
    });
  const has = (type: string | undefined): boolean => present(type).some(([name]) => name === key);
  const guess = closest(
    key,
    present(misfit.type).map(([name]) => name),
  );
  if (guess) return `Did you mean ${code(guess)}?`;
  if (has(misfit.parentType)) return `Did you mean to put ${code(key)} one level further out?`;
  const holders = present(misfit.type).filter(([name, type]) => name !== 'status' && has(type));
  const holder = holders.find(([name]) => name === 'containers') ?? holders[0];
  return holder && `Did you mean to put ${code(key)} under ${code(holder[0])}?`;
}

function describe(misfit: Misfit, { object }: Subject, catalog: Catalog): Omit<Hit, 'path' | 'what'> {
  const name = lastField(misfit.path);
  const api = `${code(object.apiVersion)} ${object.kind}`;
  // kubectl refuses these too, but the server drops them and nothing is lost.
  const atMost = isEmpty(misfit.value) || misfit.path[0] === 'status' ? 'warning' : undefined;
  switch (misfit.problem) {
    case 'removed':
      return { history: [{ at: misfit.at, status: 'absent', says: `is no longer part of ${api}` }], atMost };
    case 'too-new':
      return { message: `field ${name} is not part of ${api} before ${misfit.at}` };
    case 'leftover':
      return {
        message: `field ${name} belongs to ${code(misfit.from.apiVersion)}, and is not part of ${api}`,
        history: [{ at: ALWAYS, status: 'absent' }],
        atMost,
      };
    case 'unknown':
      return {
        message: `no release has a field ${name} at this place in ${api}`,
        advice: suggest(String(misfit.path.at(-1)), misfit, catalog),
      };
    default:
      return { message: `${name} must be ${misfit.expected === 'integer' ? 'an' : 'a'} ${misfit.expected}` };
  }
}

function isReal(misfit: Misfit, { partial, document, live }: Subject): boolean {
  // The server wrote it: status is its own, and what it kept is a field.
  if (live && (misfit.path[0] === 'status' || misfit.problem !== 'removed')) return false;
  if (NOT_A_FIELD.test(String(misfit.path.at(-1)))) return false;
  if (misfit.problem !== 'wrong-type') return true;
  return !(partial && document.locked) && !(typeof misfit.value === 'string' && STANDS_FOR_A_VALUE.test(misfit.value));
}

// Several changes share one walk of each object.
const misfitsOf = memoizeLatest(({ object, value }: Subject, context: RuleContext): Misfit[] => {
  const api = context.catalog.api(object.apiVersion, object.kind);
  return api ? findMisfits(value, api, context) : [];
});

/** Fields that depart from the schema in one way. */
export const fields: Rule<FieldParams> = (subject, { problem, instead = {}, vendors = {} }, context) => {
  const misfits = misfitsOf(subject, context);
  if (misfits.length === 0) return [];
  return misfits
    .filter((misfit) => misfit.problem === problem && isReal(misfit, subject))
    .filter(({ path }) => !Object.hasOwn(context.upgrade.to, vendors[String(path.at(-1))] ?? ''))
    .map((misfit) => {
      const key = String(misfit.path.at(-1));
      return {
        path: misfit.path,
        what: `field ${lastField(misfit.path)}`,
        ...(Object.hasOwn(instead, key) && { advice: `Use ${instead[key]}.` }),
        sources: [context.catalog.source(misfit.release)],
        ...describe(misfit, subject, context.catalog),
      };
    });
};

export const repeatedKey: Rule = ({ document, path: base }) =>
  document.repeatedKeys
    .filter((path) => startsWith(path, base))
    .map((path) => ({ path: path.slice(base.length), what: `key ${code(path.at(-1))}` }));
