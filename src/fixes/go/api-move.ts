import { type Api, replacement, versionOf } from '../../model/catalog.ts';
import type { Fix, Fixer, RuleContext } from '../../model/change.ts';
import { groupsOf, memoize, unique } from '../../model/collections.ts';
import type { Splice } from '../../model/draft.ts';
import { type ApiMove, type ApiUse, type GoModule, type GoSource, qualifier } from '../../model/go.ts';
import { bare, elementsOf, entriesOf, lastWord, literalOf, textOf } from '../../model/go-tree.ts';
import { compareReleases } from '../../model/release.ts';
import { code, enumerate, pattern } from '../../model/words.ts';
import { fixOf, manual } from '../edits.ts';
import { insert, reachOf, replace } from './edits.ts';

export interface MoveParams {
  /** Regular expressions for `OLD Kind NEW`, where the Go types have the same shape. */
  sameShape: string[];
  /** A regular expression for the symbols and fields that the new versions lack. */
  dropped: string;
  /** By `APIVERSION Kind`, the fields of its spec whose defaults differ in the new version. */
  defaults: Record<string, string[]>;
  /** By kind, what to do where the shape changed. */
  reshaped: Record<string, string>;
}

const labelOf = ({ group }: Api): string => group.split('.')[0] ?? '';
const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function editsOf({ form, node, path = '', words = [] }: ApiUse, next: Api): Splice[] {
  const [label, version] = [labelOf(next), versionOf(next.apiVersion)];
  if (form === 'symbol') {
    const role = /\/(informers|listers|applyconfigurations|typed)\//.exec(path)?.[1]?.replace('typed', 'client') ?? '';
    const alias = `${label}${version}${role}${path.endsWith('/fake') ? 'fake' : ''}`;
    const moved = path.replace(/\w+\/v\d\w*(?=(?:\/fake)?$)/, `${label}/${version}`);
    const symbol = lastWord(node).replace(
      /^(Fake)?[A-Z][a-z]+V\d(?:alpha|beta)\d/,
      `$1${capital(label)}${capital(version)}`,
    );
    return [replace(node, `${qualifier(moved, alias)}.${symbol}`)];
  }
  const parts = form === 'chain' ? [capital(label), capital(version)] : [`"${next.group}"`, `"${version}"`];
  const whole = form === 'chain' ? parts.join('') : `"${next.apiVersion}"`;
  return words.map((word, index) => replace(word, words.length === 1 ? whole : (parts[index] ?? '')));
}

const specsOf = (api: Api, uses: ApiUse[]) =>
  uses.flatMap(({ node }) =>
    lastWord(node) === `${api.kind}Spec` && literalOf(node) ? [entriesOf(literalOf(node))] : [],
  );

function obstacle(api: Api, next: Api, uses: ApiUse[], params: MoveParams): string | undefined {
  if (!params.sameShape.some((one) => pattern(one).test(`${api.apiVersion} ${api.kind} ${next.apiVersion}`)))
    return params.reshaped[api.kind] ?? 'the types differ between the two versions';
  const dropped = unique(uses.map(({ node }) => node.file)).flatMap((file) =>
    file.find(new RegExp(`\\b(?:${params.dropped})\\b`, 'g')),
  );
  if (dropped.length > 0 && next.group === 'apps') return `the new version has no ${code(textOf(dropped[0]))}`;
  if (uses.some(({ node }) => node.file.isGenerated)) return 'a generated file uses the old version';
  if (uses.some(({ form, words }) => form === 'literal' && words?.some(({ type }) => type === 'identifier')))
    return 'a constant holds the version';
  if (next.group === 'apps' && specsOf(api, uses).some((spec) => !spec.has('Selector')))
    return '`apps/v1` needs a `Selector` in each spec';
  return undefined;
}

function assumption(api: Api, uses: ApiUse[], module: GoModule, { defaults }: MoveParams): string | undefined {
  const specs = specsOf(api, uses);
  const unset = (defaults[`${api.apiVersion} ${api.kind}`] ?? []).filter((name) =>
    specs.some((spec) => !spec.has(name)),
  );
  if (unset.length > 0) return `the new defaults of ${enumerate(unset.map(code))} suit it`;
  const isEmpty = specs
    .map((spec) => bare(spec.get('Selector')))
    .some((one) => one?.type === 'composite_literal' && elementsOf(one).length === 0);
  return api.kind === 'PodDisruptionBudget' && isEmpty
    ? 'an empty selector should select every pod, where it selected none'
    : reachOf(module);
}

/** Moves a kind in every file of the module or in none, as its types pass from file to file. */
function fixFor(move: ApiMove, { file, module }: GoSource, params: MoveParams, context: RuleContext): Fix | undefined {
  const { api, uses, isChosen } = move;
  const { catalog, target } = context;
  const next = replacement(catalog, api, target);
  if (!next) return undefined;
  const title = `move to ${next.apiVersion}`;
  if (isChosen) return manual(title, 'the module seems to choose a version at run time');
  const kinds = unique(uses.flatMap((use) => use.api ?? []));
  const destination = (one: Api): string | undefined => replacement(catalog, one, target)?.apiVersion;
  // What belongs to no one kind, such as `AddToScheme` or a client of the whole group, ties the kinds together.
  const spellings = uses.flatMap(({ words = [], api: one }) => words.map((word) => ({ word, one })));
  const isShared =
    uses.some((use) => !use.api) ||
    groupsOf(spellings, ({ word }) => word).some((same) => same.some(({ one }) => one !== same[0].one));
  if (isShared && kinds.some((one) => destination(one) !== next.apiVersion))
    return manual(title, `kinds that go different ways share code of ${code(api.apiVersion)}`);
  const together = isShared ? kinds : [api];
  const moving = uses.filter((use) => !use.api || together.includes(use.api));
  const nextOf = (one: Api): Api => replacement(catalog, one, target) ?? next;
  const blocked = together.map((one) => obstacle(one, nextOf(one), moving, params)).find(Boolean);
  if (blocked) return manual(title, blocked);
  const assumes = together.map((one) => assumption(one, moving, module, params)).find(Boolean);
  const edits = new Map(
    moving
      .filter(({ node }) => node.file === file)
      .flatMap((use) => editsOf(use, next))
      .map((edit) => [edit.start, edit]),
  );
  const since = together
    .flatMap((one) => nextOf(one).servedByDefault[0] ?? [])
    .sort(compareReleases)
    .at(-1);
  return { ...fixOf(title, [...edits.values()], assumes), since };
}

// All the findings of one kind in one file share their move.
const knownFix = memoize(fixFor);

export const moveApi: Fixer<MoveParams, GoSource> = ({ value }, hit, params, context) =>
  knownFix(hit.suggestion as ApiMove, value, params, context);

/** Adds a marker for the new group. The old one stays, for as long as anything may use it. */
export const addMarker: Fixer<unknown, GoSource> = ({ value: { file } }, { suggestion, span }) => {
  if (!suggestion || !span) return undefined;
  const values = suggestion as Record<string, string>;
  const line = file.text.slice(file.text.lastIndexOf('\n', span[0]) + 1, span[1]);
  const marker = line.replace(
    /\b(groups|resources)=(?:\{[^}]*\}|[^,]*)/g,
    (_, name: string) => `${name}=${values[name]}`,
  );
  return fixOf(`add a marker for ${values.groups}`, [insert(span[1], `\n${marker}`)]);
};
