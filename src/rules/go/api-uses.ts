import { type Api, type Catalog, versionOf } from '../../model/catalog.ts';
import { memoize, unique } from '../../model/collections.ts';
import type { ApiUse, GoFile, GoModule, GoNode } from '../../model/go.ts';
import {
  argumentsOf,
  calleeOf,
  callOf,
  chainedCall,
  enclosing,
  entriesOf,
  field,
  lastWord,
  literalOf,
  originOf,
  receiverOf,
  referenceOf,
  stringOf,
  textOf,
  topOf,
} from '../../model/go-tree.ts';
import { namedType, splitName } from '../../model/go-types.ts';

import type { Release } from '../../model/release.ts';

const PACKAGE =
  /^k8s\.io\/(?:api|client-go\/(?:kubernetes\/typed|informers|listers|applyconfigurations)|(?:apiextensions-apiserver|kube-aggregator)\/pkg\/(?:apis|client\/[\w/]+))\/(\w+)\/(v\d\w*)(?:\/fake)?$/;
const GROUP_VERSION = /^([A-Z][a-zA-Z]*?)?(V\d+(?:(?:alpha|beta)\d+)?)$/;

const labelOf = ({ group }: Api): string => group.split('.')[0] || 'core';

/** By `LABEL/VERSION`, as in client-go, the kinds of the API versions in which some kind is deprecated or not served. */
const watched = memoize((catalog: Catalog) => {
  const isSettled = (api: Api): boolean => !api.deprecated && api.servedByDefault.length === catalog.releases.length;
  const keyOf = (api: Api): string => `${labelOf(api)}/${versionOf(api.apiVersion)}`;
  const unsettled = catalog.apis.filter((api) => !isSettled(api));
  const versions = new Map(
    unsettled.map((api) => [keyOf(api), catalog.apis.filter((other) => other.apiVersion === api.apiVersion)]),
  );
  const plurals = unique(unsettled.map(({ resource }) => resource));
  const strings = unique(unsettled.flatMap(({ apiVersion, group }) => (group ? [apiVersion, group] : [])));
  return {
    versions,
    unsettled: new Set(unsettled),
    getters: new RegExp(`[.\\s](?:${plurals.join('|')})(?=\\()`, 'gi'),
    strings: new RegExp(`"(?:${strings.join('|').replaceAll('.', '\\.')})"`, 'g'),
  };
});

function kindsIn(path: string, catalog: Catalog): Api[] {
  return watched(catalog).versions.get(PACKAGE.exec(path)?.slice(1).join('/') ?? '') ?? [];
}

const isInQuestion = (api: Api, target: Release): boolean =>
  api.deprecated !== undefined || !api.servedByDefault.includes(target);

/** An object that is filled from other data, in a function that calls no client, may never be sent. */
function isOnlyDecoded(node: GoNode): boolean {
  const around = textOf(topOf(node));
  return (
    /\.(?:Convert|FromUnstructured|Decode\w*|Unmarshal\w*)\(/.test(around) &&
    !/\.\s*(?:Get|List|Create|Update|Patch|Delete|Watch\w*|For|Owns)\(/.test(around)
  );
}

function symbolUses(file: GoFile, module: GoModule, catalog: Catalog, target: Release): ApiUse[] {
  return file.imports.flatMap(({ name, path }) => {
    const kinds = kindsIn(path, catalog).toSorted((a, b) => b.kind.length - a.kind.length);
    const [first] = kinds;
    if (!first || name === '_') return [];
    // Of a stable version, only the kinds that are in question are worth parsing for.
    const inQuestion = kinds.filter((api) => watched(catalog).unsettled.has(api)).map(({ kind }) => kind);
    if (!kinds.some((api) => isInQuestion(api, target))) return [];
    const symbols = /alpha|beta/.test(first.apiVersion)
      ? '[A-Z]\\w*'
      : `(?:${inQuestion.join('|')})(?:List|Lister|Informer|Interface)?\\b`;
    return file.find(new RegExp(`\\b${name === '.' ? '' : `${name}\\.`}${symbols}`, 'g')).flatMap((word): ApiUse[] => {
      const [node, symbol] = [referenceOf(word), textOf(word)];
      if (module.nameOf(node) !== `${path}.${symbol}`) return [];
      const named = stringOf(argumentsOf(chainedCall(node))[0], module);
      const api = kinds.find(
        ({ kind, resource }) =>
          symbol.includes(kind) || symbol.toLowerCase().includes(resource) || named === kind || named === resource,
      );
      const rest = symbol.replace(/^New(?:Filtered)?/, '').replace(api?.kind ?? '', '');
      const isClient = !/\/apis?\//.test(path) && /^(?:(?:Namespace)?Lister|Informer|Interface|e?sGetter)$/.test(rest);
      const isMade =
        literalOf(node) ?? (node.parent?.type === 'var_spec' || textOf(calleeOf(node.parent?.parent)) === 'new');
      const role =
        isClient || (api && named)
          ? 'request'
          : rest !== '' && rest !== 'List'
            ? 'part'
            : isMade && !isOnlyDecoded(node)
              ? 'request'
              : 'mention';
      return [{ form: 'symbol', node, path, apiVersion: first.apiVersion, api, role }];
    });
  });
}

/** `BatchV1beta1().CronJobs()` and `Batch().V1beta1().CronJobs()`, in one piece or through variables. */
function chainUse(word: GoNode, module: GoModule, catalog: Catalog): ApiUse[] {
  const receiver = receiverOf(callOf(referenceOf(word)));
  const version = originOf(receiver, module);
  const [, joined, number = ''] = GROUP_VERSION.exec(lastWord(calleeOf(version))) ?? [];
  const group = joined || !number ? version : originOf(receiverOf(version), module);
  const client = namedType(module.typeOf(receiverOf(group)));
  const key = `${joined ?? lastWord(calleeOf(group))}/${number}`.toLowerCase();
  const kinds = number
    ? (watched(catalog).versions.get(key) ?? [])
    : kindsIn(splitName(namedType(module.typeOf(receiver)))[0], catalog);
  const api = kinds.find(({ resource }) => resource === textOf(word).toLowerCase());
  if (!api || (number && client.includes('/') && !client.startsWith('k8s.io/') && !module.lookUp(client))) return [];
  const words = number ? unique([group, version]).flatMap((call) => field(calleeOf(call), 'field') ?? []) : [];
  return [{ form: 'chain', node: word, words, apiVersion: api.apiVersion, api, role: 'request' }];
}

function literalUse(text: GoNode, module: GoModule, catalog: Catalog): ApiUse[] {
  const literal = text.parent?.type === 'literal_element' ? enclosing(text, 'literal_value') : undefined;
  const entries = new Map([...entriesOf(literal)].map(([key, value]) => [key.toLowerCase(), value]));
  const read = (key: string): string | undefined => stringOf(entries.get(key), module);
  const call = text.parent?.type === 'argument_list' ? text.parent.parent : undefined;
  const chained = chainedCall(literal?.parent);
  let kind = read('kind') ?? read('resource') ?? stringOf(argumentsOf(chained)[0], module);
  if (lastWord(calleeOf(call)) === 'FromAPIVersionAndKind') kind = stringOf(argumentsOf(call)[1], module);
  else if (lastWord(calleeOf(call)) === 'SetAPIVersion') {
    const setter = `${textOf(receiverOf(call))}.SetKind(`;
    const at = textOf(topOf(text)).indexOf(setter);
    kind = at < 0 ? undefined : stringOf(text.file.nodeAt(topOf(text).start + at + setter.length), module);
  } else if (entries.get('apiversion') !== text && entries.get('group') !== text) return [];
  const isSplit = entries.get('group') === text;
  const apiVersion = isSplit ? `${read('group')}/${read('version')}` : stringOf(text, module);
  const api = catalog.apis.find((one) => one.apiVersion === apiVersion && (one.kind === kind || one.resource === kind));
  const words = isSplit ? [text, entries.get('version') as GoNode] : [text];
  return api ? [{ form: 'literal', node: text, words, apiVersion: api.apiVersion, api, role: 'request' }] : [];
}

/** The places that hold a string, itself or through a constant. */
function holdersOf(text: GoNode | undefined): GoNode[] {
  if (text?.type !== 'interpreted_string_literal') return [];
  const name = text.parent?.parent?.type === 'const_spec' ? field(text.parent.parent, 'name') : undefined;
  return name ? text.file.find(new RegExp(`\\b${textOf(name)}\\b`, 'g')) : [text];
}

/** Every place in a module that names an API version in which some kind is in question. */
export const apiUses: (module: GoModule, catalog: Catalog, target: Release) => Map<GoFile, ApiUse[]> = memoize(
  (module: GoModule, catalog: Catalog, target: Release) => {
    const { getters, strings } = watched(catalog);
    const usesIn = (file: GoFile): ApiUse[] => [
      ...symbolUses(file, module, catalog, target),
      ...(/V\d\w*\(\)|client-go\/(?:kubernetes\/typed|informers)\//.test(file.text) ? file.find(getters) : []).flatMap(
        (word) => chainUse(word, module, catalog),
      ),
      ...[...file.text.matchAll(strings)]
        .flatMap(({ index }) => holdersOf(file.nodeAt(index)))
        .flatMap((text) => literalUse(text, module, catalog)),
    ];
    return new Map(module.files.map((file) => [file, usesIn(file)]));
  },
);
