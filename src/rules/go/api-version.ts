import { type Api, availability, replacement, versionOf } from '../../model/catalog.ts';
import type { Hit, Rule, RuleContext, Step } from '../../model/change.ts';
import { groupBy, memoize } from '../../model/collections.ts';
import type { ApiMove, ApiUse, GoModule, GoSource } from '../../model/go.ts';
import { placeOf } from '../../model/go-tree.ts';
import { historyOf } from '../../model/history.ts';
import { isBefore, type Release } from '../../model/release.ts';
import { code } from '../../model/words.ts';
import { apiUses } from './api-uses.ts';

const DISCOVERY =
  /\b(?:ServerResourcesForGroupVersion|ServerGroups(?:AndResources)?|ServerVersion|ServerPreferredResources|RESTMappings?|IsNoMatchError)\b/g;

function stateAt(api: Api, release: Release): Omit<Step, 'at'> {
  const served = availability(api, release);
  if (served === 'default')
    return { status: api.deprecated && !isBefore(release, api.deprecated) ? 'deprecated' : 'ok' };
  if (served === 'optional' && !api.servedByDefault.some((other) => isBefore(other, release)))
    return { status: 'absent', says: 'is off by default', atMost: 'warning' };
  return { status: 'absent', says: 'is not served' };
}

function advise(api: Api, next: Api | undefined, { target }: RuleContext): string {
  if (next) return `Use ${code(next.apiVersion)}, which ${target} serves.`;
  if (api.kind === 'Endpoints') return 'Use `discovery.k8s.io/v1` EndpointSlices.';
  return `No other version of this kind is served by ${target}.`;
}

/** Whether a package that uses an old version also asks the server what it has, and knows the new one. */
function choosesVersion(api: Api, uses: ApiUse[], module: GoModule, { catalog, target }: RuleContext): boolean {
  const version = versionOf(replacement(catalog, api, target)?.apiVersion ?? '');
  const packages = new Set(uses.filter((use) => use.api === api).map(({ node }) => node.file.packagePath));
  const files = module.files.filter(({ packagePath }) => packages.has(packagePath));
  const newer = new RegExp(`${version}(?:\\.${api.kind}\\b|\\(\\)\\.${api.resource}\\()`, 'i');
  return (
    version !== '' &&
    files.some(({ text }) => newer.test(text)) &&
    files.some((file) => file.find(DISCOVERY).length > 0)
  );
}

/** Types, clients, informers, listers and literals of an API version that the target deprecates or does not serve. */
export const goApiVersion: Rule<unknown, GoSource> = ({ value: { file, module } }, _, context) => {
  const { catalog, target } = context;
  const everywhere = apiUses(module, catalog, target);
  return [...groupBy(everywhere.get(file) ?? [], ({ apiVersion }) => apiVersion)].flatMap(([apiVersion, own]) => {
    const isBroken = (api: Api | undefined): api is Api => api !== undefined && stateAt(api, target).status !== 'ok';
    if (!catalog.apis.some((api) => api.apiVersion === apiVersion && isBroken(api))) return [];
    const uses = [...everywhere.values()].flat().filter((use) => use.apiVersion === apiVersion);
    const moveOf = memoize(
      (api: Api): ApiMove => ({ api, uses, isChosen: choosesVersion(api, uses, module, context) }),
    );
    const hit = ({ node, role }: ApiUse, api: Api): Hit => {
      const next = replacement(catalog, api, target);
      const move = moveOf(api);
      return {
        ...placeOf(node),
        what: `${code(apiVersion)} ${api.kind}`,
        history: historyOf(catalog.releases, (release) => stateAt(api, release)),
        advice:
          advise(api, next, context) +
          (move.isChosen ? ' The module asks the server what it has, so this may be a fallback.' : ''),
        sources: [catalog.source(target)],
        ...((role !== 'request' || move.isChosen) && { atMost: 'warning' }),
        suggestion: move,
      };
    };
    const broken = uses.map(({ api }) => api).find(isBroken);
    // Parts, such as a spec or a constant, speak up only in a file that has nothing else of their kind.
    return [...groupBy(own, ({ api }) => api ?? broken)].flatMap(([api, some]) => {
      const main = some.filter(({ role }) => role !== 'part');
      return isBroken(api) ? (main.length > 0 ? main : some.slice(0, 1)).map((use) => hit(use, api)) : [];
    });
  });
};
