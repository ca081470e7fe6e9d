import { availability } from '../model/catalog.ts';
import type { Hit, Rule, RuleContext, Step } from '../model/change.ts';
import { historyOf } from '../model/history.ts';
import { COMPONENTS } from '../model/programs.ts';
import { isBefore, type Release } from '../model/release.ts';
import type { Term } from '../model/term.ts';
import { closest, code } from '../model/words.ts';

export interface GateParams {
  /** The value that it is locked to, and the history of a setting that agrees. */
  lock?: { value: string; history: Step[] };
}

export const gate: Rule<GateParams, Term> = ({ value: { what, at, value } }, { lock }) => {
  const setting = value === undefined ? undefined : String(/^(?:true|t|1)$/i.test(value));
  if (lock && (setting ?? lock.value) === lock.value) return [{ ...at, what, history: lock.history }];
  return [{ ...at, what }];
};

function unmeasured({ target, programs }: RuleContext): Hit['unchecked'] {
  const [first = target, last = target] = [programs.measured()[0], programs.measured().at(-1)];
  if (!isBefore(target, first) && !isBefore(last, target)) return undefined;
  return {
    what: `flags and gates of Kubernetes ${target}`,
    reason: `binaries from ${first} to ${last} were asked; of other releases only what their notes say is known`,
    remedy: 'try the new binaries with these settings on one node first',
  };
}

/** A name that no release has, or that the target does not have yet. What a release removes is a change of its own. */
export const unknownTerm: Rule<undefined, Term> = (
  { keys: [key = ''], value: { name, what, at, call } },
  _,
  context,
) => {
  const { programs, target } = context;
  const unchecked = unmeasured(context);
  if (unchecked) return [{ ...at, what, unchecked }];
  const isFlag = key.startsWith('flag ');
  const command = call?.command ?? '';
  // Only a command with no subcommands is sure to own the flag.
  const ownsFlags = (): boolean =>
    COMPONENTS.includes(command) ||
    (programs.releasesWith(`command ${command}`)?.includes(target) === true &&
      programs.namesUnder(`command ${command} `).length === 0);
  const releases = programs.releasesWith(key);
  const isMeasured = programs.measured().includes(target);
  if (releases) {
    // Only a binary proves that a name came back: the second-hand table keeps some after their removal.
    const wasThere = releases.some((release) => isBefore(release, target));
    const isComing = (release: Release): boolean =>
      isBefore(target, release) && (!wasThere || programs.measured().includes(release));
    const first = isMeasured && !releases.includes(target) && releases.find(isComing);
    return first && (!isFlag || ownsFlags())
      ? [{ ...at, what, message: `${what} does not exist in ${target}, though it does in ${first}` }]
      : [];
  }
  if (/^(?:command|config) /.test(key) || name === 'help' || (isFlag && !ownsFlags())) return [];
  const guess = closest(name, programs.namesUnder(key.slice(0, -name.length)));
  return [
    {
      ...at,
      what,
      message: `${what} is not known to any release that was measured`,
      ...(guess && { advice: `Did you mean ${code(isFlag ? `--${guess}` : guess)}?` }),
      // No help text shows a hidden flag, so one may have been missed.
      ...((isFlag || !isMeasured) && { atMost: 'warning' }),
    },
  ];
};

/** A key of `--runtime-config` that stops the server, or turns on what is no longer there. */
export const runtimeConfig: Rule<undefined, Term> = ({ value: { name, what, at, value } }, _, context) => {
  const { catalog, programs, from, target } = context;
  const [group, version, resource] = name.split('/');
  const apis = catalog.apis.filter(
    (api) => api.apiVersion === `${group}/${version}` && (resource ?? api.resource) === api.resource,
  );
  const accepted = programs.releasesWith(`switch ${group}/${version}`) ?? [];
  const isThere = (release: Release): boolean => apis.some((api) => availability(api, release) !== 'absent');
  const last = catalog.releases.findLast(isThere);
  if (!last || isThere(target)) return [];
  const history = historyOf(catalog.releases, (release) => {
    const measured = programs.measured().findLast((one) => !isBefore(release, one));
    if (isThere(release) || !measured) return { status: 'ok' };
    if (!accepted.includes(measured) && (measured === release || isBefore(last, measured)))
      return { status: 'rejected' };
    if (value === 'false' || isBefore(release, last)) return { status: 'ok' };
    return { status: 'ineffective', says: 'turns nothing on', ...(!isThere(from) && { atMost: 'warning' }) };
  });
  return [{ ...at, what, history, sources: [catalog.source(target)] }];
};
