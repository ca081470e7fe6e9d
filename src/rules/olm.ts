import { define } from '../kubernetes/definitions.ts';
import { apiVersionOf, availability } from '../model/catalog.ts';
import { type Deferred, type Hit, KUBERNETES, type Peers, type Rule } from '../model/change.ts';
import { CRD } from '../model/keys.ts';
import { isBefore, releaseIn } from '../model/release.ts';
import { select } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { isFields, listAt, parseJson, stringAt, valueAt } from '../model/value.ts';
import { code, enumerate } from '../model/words.ts';
import { lossesUnder } from './crd-pruning.ts';

const folderOf = ({ document }: Subject): string =>
  document.locate([], 'key').location.trail?.[0]?.replace(/[^/]*$/, '') ?? document.file.replace(/[^/]*$/, '');
const isInstalled = ({ live, value }: Subject): boolean =>
  live !== undefined || valueAt(value, 'status', 'phase') !== undefined;

function besideIt(csv: Subject, key: string, peers: Peers): Subject[] {
  const folder = csv.document.file.replace(/[^/]*$/, '');
  return peers(key).filter((peer) => peer.document.file.startsWith(folder) && folderOf(peer) === folderOf(csv));
}

/** What a ClusterServiceVersion asks of the API server. */
export const serverRequirement: Rule = ({ value }, _, { upgrade, catalog, target }) => {
  if (!upgrade.to[KUBERNETES]) return [];
  const least = releaseIn(stringAt(value, 'spec', 'minKubeVersion'));
  const missing = select(value, 'spec.nativeAPIs.*').flatMap(({ path, value: wanted }): Hit[] => {
    const apiVersion = apiVersionOf(stringAt(wanted, 'group'), stringAt(wanted, 'version'));
    const api = catalog.api(apiVersion, stringAt(wanted, 'kind') ?? '');
    return api && availability(api, target) !== 'default'
      ? [{ path, what: `\`nativeAPIs\` has ${code(apiVersion)} ${api.kind}, which ${target} does not serve, so it` }]
      : [];
  });
  if (!least || !isBefore(target, least)) return missing;
  return [
    {
      path: ['spec', 'minKubeVersion'],
      part: 'value',
      what: `\`minKubeVersion\` is above Kubernetes ${target}, so it`,
    },
    ...missing,
  ];
};

const findUnbundled: Deferred = (csv, peers) => {
  const definitions = besideIt(csv, CRD, peers).map((crd) => define(crd));
  // A CSV on its own, outside a bundle's layout, says nothing of what its bundle holds.
  if (definitions.length === 0 && !/(?:^|\/)manifests\/$/.test(folderOf(csv))) return [];
  const owned = select(csv.value, 'spec.customresourcedefinitions.owned.*');
  const absent = owned.flatMap(({ path, value }): Hit[] => {
    const [name, version] = [stringAt(value, 'name'), stringAt(value, 'version')];
    const definition = definitions.find(({ source }) => source.object.name === name);
    if (definition?.versions.some((one) => one.name === version && one.isServed)) return [];
    return [
      {
        path,
        what: `it owns ${definition ? `version ${code(version)} of ` : ''}${code(name)}, which its bundle does not ${definition ? 'serve' : 'hold'}, so it`,
      },
    ];
  });
  const unowned = definitions
    .map(({ source }) => source.object.name)
    .filter((name) => !owned.some(({ value }) => stringAt(value, 'name') === name));
  const message = `its bundle holds ${enumerate(unowned.map(code), 3)}, which it does not own, so validation of the bundle fails`;
  return unowned.length > 0
    ? [...absent, { path: ['spec', 'customresourcedefinitions'], what: 'a CRD', message, atMost: 'warning' }]
    : absent;
};

export const ownedCrds: Rule = (csv) => (csv.partial || isInstalled(csv) ? [] : findUnbundled);

const findAccounts: Deferred = (csv, peers) => {
  const created = select(csv.value, 'spec.install.spec.permissions|clusterPermissions.*.serviceAccountName').map(
    ({ value }) => value,
  );
  const shipped = besideIt(csv, 'ServiceAccount', peers).map(({ object }) => object.name);
  return select(csv.value, 'spec.install.spec.deployments.*.spec.template.spec.serviceAccountName').flatMap(
    ({ path, value }): Hit[] => {
      const [place, name] = [{ path, part: 'value', what: 'the account' } as const, code(value)];
      if (shipped.includes(String(value)))
        return [
          {
            ...place,
            message: `the bundle ships the service account ${name}, which OLM creates itself, so its validation fails`,
          },
        ];
      return value === 'default' || created.includes(value)
        ? []
        : [{ ...place, message: `nothing creates the service account ${name}, so its pods do not start` }];
    },
  );
};

export const bundleAccounts: Rule = (csv) => (csv.partial || isInstalled(csv) ? [] : findAccounts);

const EXAMPLES = ['metadata', 'annotations', 'alm-examples'];

const findPrunedExamples: Deferred = (csv, peers) => {
  const examples = listAt(parseJson(stringAt(csv.value, ...EXAMPLES) ?? ''))
    .filter(isFields)
    .map((value) => {
      const object = {
        apiVersion: String(value.apiVersion),
        kind: String(value.kind),
        name: stringAt(value, 'metadata', 'name') ?? '',
      };
      return { value, object, document: csv.document };
    });
  return besideIt(csv, CRD, peers).flatMap((crd) => {
    const definition = define(crd);
    const own = examples.filter(
      ({ object }) => object.kind === definition.kind && object.apiVersion.startsWith(`${definition.spec.group}/`),
    );
    return lossesUnder(definition, definition.prunes ? own : []).map((hit) => ({
      ...hit,
      path: EXAMPLES,
      message: hit.message?.replace('this schema', `the schema of ${code(crd.object.name)}`),
    }));
  });
};

export const prunedExamples: Rule = ({ value }) => (stringAt(value, ...EXAMPLES) ? findPrunedExamples : []);

const CAUSES: readonly [RegExp, string][] = [
  [
    /^CRD is not present/,
    'the CRD {name} is not installed. If the bundle has it as `v1beta1`, the server no longer takes that',
  ],
  [/^CRD version not served/, 'the CRD {name} does not serve the version that the operator needs'],
  [/^Native API does not exist/, 'the server does not have the API {name}'],
  [
    /^Service account does not exist/,
    'the service account {name} was not created, as happens when the InstallPlan fails before it',
  ],
  [/^CSV version requirement not met/, 'its `minKubeVersion` is above the version of the server'],
  [/^Policy rule not satisfied/, 'the service account {name} lacks a permission that the operator asks for'],
];

/** Why an installed operator is stuck, by its own status. */
export const unmetRequirements: Rule = ({ value }) =>
  valueAt(value, 'status', 'phase') === 'Succeeded'
    ? []
    : select(value, 'status.requirementStatus.*').flatMap(({ path, value: requirement }): Hit[] => {
        if (valueAt(requirement, 'status') === 'Present') return [];
        const said = stringAt(requirement, 'message') ?? '';
        const cause = CAUSES.find(([start]) => start.test(said))?.[1] ?? `{name} is not as it needs (${code(said)})`;
        const name = code(stringAt(requirement, 'name') || stringAt(requirement, 'kind'));
        return [{ path, what: name, message: `the operator is stuck: ${cause.replace('{name}', () => name)}` }];
      });
