import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Catalog, groupOf, groupOfCrd } from '../../model/catalog.ts';
import { apiPath } from '../../model/cluster.ts';
import { groupsOf, unique } from '../../model/collections.ts';
import type { Remark, Stage } from '../../model/rehearsal.ts';
import { isBefore, releaseIn } from '../../model/release.ts';
import type { Gap } from '../../model/report.ts';
import { isDnsLabel } from '../../model/string-formats.ts';
import { derive, type Reading, type Subject, subjectName } from '../../model/subject.ts';
import { type Fields, fieldsAt, listAt, stringAt, valueAt } from '../../model/value.ts';
import { code } from '../../model/words.ts';
import { remarksOn, type Said } from './remarks.ts';

const CRD_KIND = 'CustomResourceDefinition';
const REQUESTS_AT_ONCE = 6;
const UNFILLED = /\$\{[A-Z_][A-Z\d_]*(?::?[-=][^}]*)?\}/;

/** Leaves out what a real cluster hands out itself. */
function asSent({ value, object: { apiVersion, kind } }: Subject): Fields {
  const { resourceVersion: _, uid: __, managedFields: ___, ...metadata } = fieldsAt(value, 'metadata');
  const { clusterIP, clusterIPs: ____, ...spec } = fieldsAt(value, 'spec');
  const hasAddress = kind === 'Service' && typeof clusterIP === 'string' && /^[\da-f.:]+$/i.test(clusterIP);
  return { ...value, apiVersion, kind, metadata, ...(hasAddress && { spec }) };
}

/** Sends objects to a throwaway server as dry runs. Only namespaces, and CRDs with no webhook, are stored. */
export class Rehearsal {
  private readonly limit = pLimit(REQUESTS_AT_ONCE);
  private readonly resources = new Map<string, Promise<unknown[]>>();

  constructor(
    private readonly stage: Stage,
    private readonly catalog: Catalog,
  ) {}

  private async resourceOf({ object: { apiVersion, kind } }: Subject): Promise<unknown> {
    if (!this.resources.has(apiVersion))
      this.resources.set(
        apiVersion,
        this.stage.send('GET', apiPath(apiVersion)).then(({ body }) => listAt(body, 'resources')),
      );
    return (await this.resources.get(apiVersion))?.find(
      (one) => valueAt(one, 'kind') === kind && !stringAt(one, 'name')?.includes('/'),
    );
  }

  /** Returns the `GROUP Kind` of each CRD that the server took. */
  private async install(crds: readonly Subject[]): Promise<Set<string>> {
    const installed = new Set<string>();
    for (const crd of crds) {
      const sent = asSent(crd);
      const { conversion: _, ...spec } = fieldsAt(sent, 'spec');
      const path = `${apiPath(crd.object.apiVersion)}/customresourcedefinitions`;
      const { status, body } = await this.stage.send('POST', path, { ...sent, spec });
      const served = listAt(body, 'spec', 'versions').find((version) => valueAt(version, 'served'));
      if (status !== 201 || !served) continue;
      const isListed = async (): Promise<boolean> => {
        const listing = await this.stage.send('GET', apiPath(`${spec.group}/${valueAt(served, 'name')}`));
        return listAt(listing.body, 'resources').some((one) => valueAt(one, 'kind') === valueAt(spec, 'names', 'kind'));
      };
      for (let tries = 0; tries < 200 && !(await isListed()); tries++) await sleep(25);
      installed.add(`${spec.group} ${valueAt(spec, 'names', 'kind')}`);
    }
    return installed;
  }

  private async ask(subject: Subject, sent: Fields): Promise<Said[]> {
    const { apiVersion, kind, namespace = 'default' } = subject.object;
    const resource = await this.resourceOf(subject);
    if (!resource)
      return [
        { kind: 'refusal', path: ['apiVersion'], message: `the server does not serve ${code(apiVersion)} ${kind}` },
      ];
    const scope = valueAt(resource, 'namespaced') ? `/namespaces/${encodeURIComponent(namespace)}` : '';
    const answer = await this.stage.send(
      'POST',
      `${apiPath(apiVersion)}${scope}/${valueAt(resource, 'name')}?dryRun=All`,
      sent,
    );
    return remarksOn(sent, answer, !isBefore(releaseIn(this.stage.version) ?? '', '1.25'));
  }

  private async rehearse(subject: Subject): Promise<Reading> {
    const { object, document, path } = subject;
    const sent = asSent(subject);
    const said = await this.ask(subject, sent);
    const isUnfilled = ({ kind, path: at }: Said): boolean =>
      kind === 'refusal' && UNFILLED.test(JSON.stringify([object.namespace, valueAt(sent, ...at)]));
    const reason = 'the server refuses a value that a variable fills in';
    const gap = (): Gap => ({
      what: subjectName(object),
      reason,
      remedy: 'fill the variables in first',
      blocking: false,
      location: document.locate(path, 'key').location,
    });
    const subjects = said
      .filter((one) => !isUnfilled(one))
      .map(({ kind, ...remark }) => {
        const value: Remark = { ...remark, source: `measured on kube-apiserver ${this.stage.version}` };
        return derive({ keys: [`server ${kind}`], value, object, document, path, owner: subject });
      });
    return { subjects, gaps: said.some(isUnfilled) ? [gap()] : [] };
  }

  /** `given` are CRDs that take the place of those among the objects. */
  async run(objects: readonly Subject[], given: readonly Subject[]): Promise<Reading[]> {
    const namespaces = unique(['default', ...objects.map(({ object }) => object.namespace ?? '')]).filter(isDnsLabel);
    await Promise.all(
      namespaces.map((name) => this.limit(() => this.stage.send('POST', '/api/v1/namespaces', { metadata: { name } }))),
    );
    const custom = objects.filter(
      ({ object }) => !this.catalog.hasGroup(groupOf(object.apiVersion)) && groupOf(object.apiVersion).includes('.'),
    );
    const isCustom = new Set(custom);
    const rehearseAll = (some: readonly Subject[]): Promise<Reading[]> =>
      Promise.all(some.map((subject) => this.limit(() => this.rehearse(subject))));
    const builtIn = await rehearseAll(objects.filter((subject) => !isCustom.has(subject)));

    const groups = new Set(custom.map(({ object }) => groupOf(object.apiVersion)));
    const isUsed = ({ object }: Subject): boolean => object.kind === CRD_KIND && groups.has(groupOfCrd(object));
    // Where several different CRDs define a kind, `check` says so, and none is installed.
    const written = groupsOf(objects.filter(isUsed), ({ object }) => object.name).flatMap((own) =>
      unique(own.map(({ value }) => JSON.stringify(value.spec))).length === 1 ? own.slice(0, 1) : [],
    );
    const installed = await this.install([...given.filter(isUsed), ...written]);
    const isDefined = ({ object }: Subject): boolean => installed.has(`${groupOf(object.apiVersion)} ${object.kind}`);
    const gaps = custom
      .filter((subject) => !isDefined(subject))
      .map(
        ({ object, document }): Gap => ({
          what: `${object.apiVersion} ${object.kind}`,
          reason: 'it was not sent to the server, which was given no one CRD for it that it takes',
          remedy: 'give the CRD with --crds, or add --fixed',
          blocking: false,
          location: { file: document.file },
        }),
      );
    return [...builtIn, ...(await rehearseAll(custom.filter(isDefined))), { subjects: [], gaps }];
  }
}
