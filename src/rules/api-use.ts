import { movesWithCluster } from '../kubernetes/control-plane.ts';
import { revisionsInUse } from '../kubernetes/helm.ts';
import { type Api, availability, replacement } from '../model/catalog.ts';
import type { Deferred, Hit, Peers, RuleContext } from '../model/change.ts';
import { groupBy, memoize } from '../model/collections.ts';
import type { Revision, StoredObject, Use } from '../model/evidence.ts';
import { HELM_RELEASE } from '../model/keys.ts';
import type { Caller, StoredRelease, Writer } from '../model/report.ts';
import { code, count, enumerate, shellWord } from '../model/words.ts';

/** An API as the target sees it. */
export interface Standing {
  api: Api;
  /** "`batch/v1beta1` CronJob". */
  what: string;
  /** "is not served as of 1.25". */
  verdict: string;
  context: RuleContext;
}

/** These follow discovery, or were typed once. */
const ONE_OFF_WRITERS = /^kubectl-(?!client-side-apply|create|replace)/;

function moveOn({ api, context }: Standing, who: string): string {
  const better = replacement(context.catalog, api, context.target);
  return better
    ? `Have ${who} use ${code(better.apiVersion)}.`
    : `Have ${who} do without it: the kind has no successor.`;
}

function byWriter(writer: Writer, standing: Standing): Omit<Hit, 'path' | 'what'> {
  const isOneOff = ONE_OFF_WRITERS.test(writer.manager);
  const source = writer.manager.startsWith('kubectl')
    ? 'the file that it is applied from'
    : writer.manager === 'helm'
      ? 'its chart'
      : code(writer.manager);
  return {
    message: `${code(writer.manager)} writes it as ${standing.what}, which ${standing.verdict}`,
    advice: isOneOff
      ? 'That command takes its version from the server, so nothing need change.'
      : `${moveOn(standing, source)} That writer's next request will fail${writer.time ? `; its last change was at ${writer.time}` : ''}.`,
    // The record outlives a writer that has since been fixed or removed.
    atMost: isOneOff ? 'info' : 'warning',
    evidence: { writer },
  };
}

function byCaller(caller: Caller, standing: Standing): Omit<Hit, 'path' | 'what'> {
  const who = caller.user ? code(caller.user) : 'a client with no valid credentials';
  const agent = caller.userAgent ? ` (${code(caller.userAgent.split(' ')[0])})` : '';
  const excuse = movesWithCluster(caller)
    ? 'It is part of the cluster, and moves on with the upgrade.'
    : caller.userAgent.startsWith('seaworthy/')
      ? 'That is this tool, which asks only for what the server has.'
      : undefined;
  return {
    message: `${who}${agent} made ${count(caller.requests, 'request')} for ${code(caller.apiVersion)} ${caller.resource}, which ${standing.verdict}`,
    advice: excuse ?? moveOn(standing, 'the client'),
    bites: 'run',
    ...(excuse && { atMost: 'info' }),
    evidence: { caller },
  };
}

function byMetric(standing: Standing): Omit<Hit, 'path' | 'what'> {
  const { api, context } = standing;
  // The garbage collector watches each resource of each group, in the best version that the group has.
  const isWatched =
    api.servedByDefault.length > 0 && replacement(context.catalog, api, context.from)?.group !== api.group;
  const find = '`seaworthy callers` tells from the audit log who called.';
  return {
    message: `the API server has had requests for ${standing.what}, which ${standing.verdict}`,
    advice: isWatched
      ? `The garbage collector's own watch may be all there is. ${find}`
      : `${moveOn(standing, 'each client')} ${find}`,
    bites: 'run',
    atMost: isWatched ? 'info' : 'warning',
  };
}

const releaseKey = ({ namespace, name }: Revision): string => `${namespace}/${name}`;
const histories = memoize((peers: Peers) =>
  groupBy(
    peers(HELM_RELEASE).map(({ value }) => value as unknown as Revision),
    releaseKey,
  ),
);

function brokenCommands(
  revision: Revision,
  { hook, isKept }: StoredObject,
  history: Revision[],
): StoredRelease['breaks'] {
  const { base, last } = revisionsInUse(history);
  const [isBase, isLast] = [base?.revision === revision.revision, last?.revision === revision.revision];
  const runsAt = (event: RegExp): boolean => hook?.some((one) => event.test(one)) ?? false;
  const breaks = {
    upgrade: !hook && isBase,
    uninstall: isLast && (hook ? runsAt(/-delete$/) : !isKept),
    rollback: !hook || runsAt(/-rollback$/),
    test: isLast && runsAt(/^test/),
  };
  return (['upgrade', 'uninstall', 'rollback', 'test'] as const).filter((command) => breaks[command]);
}

function byRelease(standing: Standing, base: Hit): Deferred<Use> {
  const { api, what, verdict, context } = standing;
  return ({ value }, peers) => {
    if (value.by !== 'release') return [];
    const { apis: _, appVersion: __, ...revision } = value.revision;
    const history = histories(peers).get(releaseKey(value.revision)) ?? [];
    const breaks = brokenCommands(value.revision, value.stored, history);
    const isStuck = breaks.includes('upgrade') || breaks.includes('uninstall');
    // Of the revisions that only a rollback would meet, the newest speaks for all.
    const isRepeat = history.some(
      (other) => other.revision > revision.revision && other.apis.includes(`${api.apiVersion} ${api.kind}`),
    );
    if (breaks.length === 0 || (!isStuck && isRepeat)) return [];
    const isServed = availability(api, context.target) === 'default';
    const commands = enumerate(breaks.map((command) => code(`helm ${command}`)));
    const repair = `seaworthy repair-release ${shellWord(revision.name)} -n ${shellWord(revision.namespace)}`;
    const held = `${value.stored.hook ? 'the hook ' : ''}${what} ${code(value.stored.name)}`;
    const outcome = isServed
      ? ''
      : `, so ${isStuck ? commands : breaks.includes('rollback') ? 'a rollback to it' : commands} will fail`;
    return [
      {
        ...base,
        message: `revision ${revision.revision} (${revision.status}) holds ${held}, which ${verdict}${outcome}`,
        advice: isStuck
          ? `${moveOn(standing, 'the chart')} Run \`helm upgrade\` before the cluster's upgrade, or \`${repair}\` after it.`
          : `Upgrades work. To keep this revision usable, run \`${repair} --all-revisions\` after the cluster's upgrade.`,
        bites: 'run',
        ...(!isStuck && { atMost: breaks.includes('rollback') && !isServed ? 'warning' : 'info' }),
        evidence: { release: { ...revision, breaks } },
      },
    ];
  };
}

/** What a use of an API means, going by who left the evidence. */
export function judgeUse(use: Use, standing: Standing): Hit[] | Deferred<Use> {
  const { api, what, context } = standing;
  // A cluster that serves it now was started with a switch, and may well be again.
  const isSwitchedOn = api.servedByDefault.length === 0 && availability(api, context.target) === 'optional';
  const base: Hit = {
    path: [],
    what,
    sources: [context.catalog.source(context.target)],
    ...(isSwitchedOn && { atMost: 'warning' }),
  };
  switch (use.by) {
    case 'writer':
      return [{ ...base, ...byWriter(use.writer, standing) }];
    case 'caller':
      return [{ ...base, ...byCaller(use.caller, standing) }];
    case 'metric':
      return [{ ...base, ...byMetric(standing) }];
    default:
      return byRelease(standing, base);
  }
}
