import { isSchedule } from '../kubernetes/cron.ts';
import type { Hit, Rule, RuleContext } from '../model/change.ts';
import { select } from '../model/select.ts';
import { parseGoDuration, parseUrl } from '../model/string-formats.ts';
import { formatPath } from '../model/value.ts';
import { code } from '../model/words.ts';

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
