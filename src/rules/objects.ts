import { isSchedule } from '../kubernetes/cron.ts';
import type { Hit, Rule, RuleContext } from '../model/change.ts';
import { parseGoDuration, parseUrl } from '../model/formats.ts';
import { select } from '../model/select.ts';
import type { Use } from '../model/use.ts';
import { formatPath, listAt, valueAt } from '../model/value.ts';
import { code, pattern } from '../model/words.ts';
import { type Condition, holds } from './field-set.ts';

/** An object in, or a write through, a version of a product's own API. */
export const productVersion: Rule<{ kinds?: string[] } | undefined, Use> = (
  { derived, live, object, value },
  { kinds } = {},
) => {
  const { apiVersion, kind } = derived ? value : object;
  const what = `${code(apiVersion)} ${kind}`;
  if (kinds && !kinds.includes(kind)) return [];
  if (!derived) return live ? [] : [{ path: ['apiVersion'], part: 'value', what }];
  if (value.by !== 'writer') return [];
  const { writer } = value;
  return [
    { path: [], what: `${what}, in which ${code(writer.manager)} writes it,`, atMost: 'warning', evidence: { writer } },
  ];
};

export interface ExceedsParams {
  path: string;
  /** The field that it may not exceed. */
  limit: string;
  and?: Condition;
}

export const exceeds: Rule<ExceedsParams> = (subject, params) => {
  const [[found], [limit]] = [select(subject.value, params.path), select(subject.value, params.limit)];
  const isOver = typeof found?.value === 'number' && typeof limit?.value === 'number' && found.value > limit.value;
  if (!found || !limit || !isOver || (params.and && !holds(subject, params.and))) return [];
  return [
    { path: found.path, part: 'value', what: `${code(formatPath(found.path))} above ${code(formatPath(limit.path))}` },
  ];
};

/** A status condition that is false. */
export const falseCondition: Rule<{ type: string }> = ({ value }, { type }) =>
  select(value, 'status.conditions.*')
    .filter((condition) => valueAt(condition.value, 'type') === type && valueAt(condition.value, 'status') === 'False')
    .map(({ path, value: condition }) => ({
      path,
      what: `an object with ${code(`${type}=False`)}, for the reason ${code(valueAt(condition, 'reason') ?? 'none')},`,
    }));

function isOrigin(text: string): boolean {
  const url = parseUrl(text);
  return (
    text === '*' ||
    Boolean(url?.scheme && url.host && url.user === undefined && url.path + url.query + url.fragment === '')
  );
}

const SYNTAXES: Readonly<Record<string, (text: string, context: RuleContext) => boolean>> = {
  schedule: isSchedule,
  origin: isOrigin,
  duration: (text) => text === '' || (parseGoDuration(text) ?? -1) >= 0,
  // POSIX has no Perl classes and no `(?`, but lets one repetition follow another.
  'posix-regex': (text, { parsers }) =>
    !/\\[dDsSwWbBAzpPQ]|\(\?/.test(text.replace(/\\[^a-zA-Z]/g, '')) &&
    parsers.regex(text.replace(/(?<!\\)([*+?])[*+?]+/g, '$1')) !== undefined,
};

/** A string that its consumer cannot parse. */
export const malformed: Rule<{ fields: Record<string, string> }> = ({ value }, { fields }, context) =>
  Object.entries(fields).flatMap(([paths, syntax]) =>
    select(value, paths)
      .filter(
        ({ value: text }) =>
          typeof text === 'string' && !/\$\{|\uE000/.test(text) && !SYNTAXES[syntax]?.(text, context),
      )
      .map(
        ({ path }): Hit => ({
          path,
          what: `${code(formatPath(path))}, which is no valid ${syntax.replace('posix-regex', 'POSIX regular expression')},`,
        }),
      ),
  );

export interface MissingGrantParams {
  /** A regular expression for the role's name. */
  named?: string;
  /** The role can do this, as `verb resource`, ... */
  has: string;
  /** ... but not this. */
  lacks: string;
  group?: string;
}

export const missingGrant: Rule<MissingGrantParams> = (
  { value, object, partial },
  { named = '', has, lacks, group },
) => {
  const allows = (grant: string, isLiteral: boolean): boolean => {
    const [verb, resource] = grant.split(' ');
    const lists = (rule: unknown, key: string, item: string | undefined): boolean =>
      item === undefined ||
      listAt(rule, key).some((one) => one === item || (one === '*' && !(isLiteral && key !== 'verbs')));
    return listAt(value, 'rules').some(
      (rule) => lists(rule, 'verbs', verb) && lists(rule, 'resources', resource) && lists(rule, 'apiGroups', group),
    );
  };
  if (partial || !pattern(named).test(object.name) || !allows(has, true) || allows(lacks, false)) return [];
  return [
    { path: ['rules'], what: `a role that may not ${lacks.replace(/ (.*)/, (_, resource) => ` ${code(resource)}`)}` },
  ];
};
