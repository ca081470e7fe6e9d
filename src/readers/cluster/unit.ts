import { groupOf } from '../../model/catalog.ts';
import { type Cluster, clusterFile, getJson, RequestError } from '../../model/cluster.ts';
import type { Release } from '../../model/release.ts';
import type { Gap, Upgrade } from '../../model/report.ts';
import type { Kit, Reading } from '../../model/subject.ts';
import type { Unit } from '../../model/unit.ts';
import { type Fields, isFields, listAt, stringAt, valueAt } from '../../model/value.ts';
import { code } from '../../model/words.ts';
import { requestedApis } from '../api-metric.ts';
import { DetachedDocument } from '../detached.ts';
import { RELEASE_SELECTOR } from '../helm/stored-release.ts';
import { readObjects } from '../objects.ts';
import { platform } from '../platform.ts';
import { chooseBuiltIn, chooseCustom, discover, type Resource } from './discovery.ts';
import { interleave, type Listing, pages } from './listing.ts';
import { ACKNOWLEDGEMENTS, SYSTEM, settingsOf, type Wanted } from './wanted.ts';

export interface ClusterScan {
  cluster: Cluster;
  release: Release;
  upgrade: Upgrade;
  /** All, if empty. */
  namespaces: readonly string[];
  kit: Kit;
  wanted: Wanted;
}

const LISTS_AT_ONCE = 4;
/** These compute their answers, and store nothing. */
const COMPUTED = /(?:^|\.)metrics\.k8s\.io$|^packages\.operators\.coreos\.com$/;

export class LiveCluster implements Unit {
  readonly upgrade: Upgrade;
  private readonly file: string;
  private readonly deprecated = new Set<string>();
  private hasHelmObjects = false;
  private isDown = false;

  constructor(private readonly scan: ClusterScan) {
    this.upgrade = scan.upgrade;
    this.file = clusterFile(scan.cluster.name);
  }

  private gap(what: string, reason: string, remedy: string, blocking: boolean): Reading {
    const gap: Gap = { what: `${what} in ${this.file}`, reason, remedy, blocking, location: { file: this.file } };
    return { subjects: [], gaps: [gap] };
  }

  /** Once the server itself is silent, every further request would only wait for its timeout. */
  private async failure(what: string, error: unknown, permission: string, blocking: boolean): Promise<Reading> {
    if (!(error instanceof RequestError)) throw error;
    if (error.status === 403) {
      return this.gap(
        `${what}, which needs ${permission},`,
        'the user lacks a permission',
        'grant it; `seaworthy rbac --help` prints the roles',
        blocking,
      );
    }
    const isSilent = error.status === undefined || error.status === 401;
    this.isDown ||=
      isSilent &&
      (await this.scan.cluster.get('/api').then(
        () => false,
        () => true,
      ));
    if (this.isDown)
      return this.gap('the rest', `the cluster stopped answering: ${error.message}`, 'run the check again', true);
    return this.gap(
      what,
      `the request failed: ${error.message}`,
      'see whether the service or webhook behind it is running',
      blocking,
    );
  }

  private readItem(item: Fields, { resource, selector }: Listing): Reading {
    const { kit, cluster } = this.scan;
    this.hasHelmObjects ||= valueAt(item, 'metadata', 'annotations', 'meta.helm.sh/release-name') !== undefined;
    for (const version of resource.kind === 'CustomResourceDefinition' ? listAt(item, 'spec', 'versions') : []) {
      const key = `${stringAt(item, 'spec', 'group')}/${stringAt(version, 'name')} ${stringAt(item, 'spec', 'names', 'kind')}`;
      if (valueAt(version, 'deprecated') === true) this.deprecated.add(key);
    }
    // A stored release may be a megabyte, and is not looked at again.
    const document = new DetachedDocument({ file: this.file }, selector === RELEASE_SELECTOR ? undefined : item);
    return readObjects(item, { document, kit, partial: false, isDump: true, cluster: cluster.name }, resource);
  }

  private async *list(listing: Listing, blocking: boolean): AsyncIterable<Reading> {
    const { resource, namespace, selector } = listing;
    try {
      for await (const page of this.isDown ? [] : pages(this.scan.cluster, listing)) {
        const readings = page.map((item) => this.readItem(item, listing));
        yield { subjects: readings.flatMap(({ subjects }) => subjects), gaps: readings.flatMap(({ gaps }) => gaps) };
      }
    } catch (error) {
      const name = [resource.name, groupOf(resource.apiVersion)].filter(Boolean).join('.');
      const what = selector === RELEASE_SELECTOR ? `Helm's ${resource.kind}s` : resource.kind;
      const permission = `\`list\` on ${code(name)}${namespace === undefined ? '' : ` in namespace ${code(namespace)}`}`;
      yield await this.failure(what, error, permission, blocking);
    }
  }

  private listings(resources: readonly Resource[]): Listing[] {
    const { namespaces } = this.scan;
    return resources.flatMap((resource): Listing[] => {
      if (namespaces.length === 0) return [{ resource }];
      return resource.isNamespaced ? namespaces.map((namespace) => ({ resource, namespace })) : [];
    });
  }

  private async metrics(): Promise<Reading> {
    try {
      const text = await this.scan.cluster.get('/metrics');
      return { subjects: requestedApis(text, this.scan.kit.catalog, () => ({ file: this.file })), gaps: [] };
    } catch (error) {
      return this.failure('the metric of deprecated requests', error, '`get` on `/metrics`', false);
    }
  }

  /** A mistyped namespace lists nothing, which must not pass for clean. */
  private async *scope(): AsyncIterable<Reading> {
    const { cluster, namespaces } = this.scan;
    if (namespaces.length === 0) yield await this.metrics();
    else
      yield this.gap(
        'other namespaces and cluster-wide objects',
        '--namespace leaves them out',
        'run it without',
        false,
      );
    for (const name of namespaces) {
      const error = await cluster.get(`/api/v1/namespaces/${encodeURIComponent(name)}`).catch((failure) => failure);
      if (error?.status === 404)
        yield this.gap(`namespace ${name}`, 'there is no such namespace', 'check its name', true);
    }
  }

  private async *settings(namespace: string, names: readonly string[]): AsyncIterable<Reading> {
    const { cluster, namespaces } = this.scan;
    if (this.isDown || (namespaces.length > 0 && !namespaces.includes(namespace))) return;
    const resource = { apiVersion: 'v1', kind: 'ConfigMap', name: 'configmaps', isNamespaced: true };
    try {
      for (const name of names) {
        const item = await getJson(cluster, `/api/v1/namespaces/${namespace}/configmaps/${name}`).catch((error) => {
          if (error?.status !== 404) throw error;
        });
        if (isFields(item)) yield this.readItem(item, { resource });
      }
    } catch (error) {
      yield await this.failure(
        "the control plane's ConfigMaps",
        error,
        `\`get\` on \`configmaps\` in namespace ${code(namespace)}`,
        false,
      );
    }
  }

  private async *readAll(): AsyncIterable<Reading> {
    const { cluster, kit, release, wanted } = this.scan;
    const { catalog } = kit;
    // Before the lists, some of which can be had only in a deprecated version.
    yield* this.scope();
    yield platform(release, { file: this.file }, cluster.name);
    const { resources, failures } = await discover(cluster);
    const stores = (apiVersion: string): boolean => !COMPUTED.test(groupOf(apiVersion));
    for (const { apiVersion, error } of failures) {
      yield await this.failure(`API ${apiVersion}`, error, '`get` on `/apis/*`', stores(apiVersion));
    }
    const builtIn = chooseBuiltIn(resources, catalog, release);
    const listed = builtIn.filter((one) =>
      wanted.apis.some(({ apiVersion, kind }) => one.apiVersion === apiVersion && one.kind === kind),
    );
    yield* interleave(
      this.listings(listed).map((listing) => this.list(listing, true)),
      LISTS_AT_ONCE,
    );

    yield* this.settings(SYSTEM, settingsOf([release]));
    for (const [namespace, name] of this.upgrade.to.openshift ? Object.entries(ACKNOWLEDGEMENTS) : [])
      yield* this.settings(namespace, [name]);
    const custom = chooseCustom(resources, catalog, this.deprecated).filter(({ apiVersion }) => stores(apiVersion));
    const holders = builtIn.filter(({ kind }) => kind === 'Secret' || kind === 'ConfigMap');
    yield* interleave(
      [
        ...this.listings(holders).map((listing) =>
          this.list(
            { ...listing, selector: RELEASE_SELECTOR, pageSize: 50 },
            this.hasHelmObjects && listing.resource.kind === 'Secret',
          ),
        ),
        ...this.listings(custom).map((listing) =>
          this.list(listing, wanted.groups.includes(groupOf(listing.resource.apiVersion))),
        ),
      ],
      LISTS_AT_ONCE,
    );
  }

  async *read(): AsyncIterable<Reading> {
    try {
      yield* this.readAll();
    } catch (error) {
      yield await this.failure('the list of APIs', error, '`get` on `/apis`', true);
    }
  }
}
