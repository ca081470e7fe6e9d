import { groupOf } from '../../model/catalog.ts';
import { select } from '../../model/select.ts';
import type { Kit, Reading, Source, Subject } from '../../model/subject.ts';
import { fieldsAt, stringAt } from '../../model/value.ts';
import { readK3sConfig } from '../commands/k3s.ts';
import { MENTIONS_PROGRAM } from '../commands/wrappers.ts';
import { formatOf } from '../text/formats.ts';
import { TEXT_READERS } from '../text/index.ts';
import { Passage } from '../text/passage.ts';
import { Scope } from '../text/scope.ts';
import { PATCHES_FLAGS, readBootstrap, readCloudConfig, readJsonPatch } from './bootstrap.ts';
import { MENTIONS_CONFIG, readConfig } from './configs.ts';
import { readContainers } from './containers.ts';
import { KUBEADM_PATCH, readKindPatches, readPatch } from './kubeadm.ts';
import { clusterPin } from './pins.ts';
import { readPipeline, readTekton } from './pipelines.ts';
import { MENTIONS_SCRAPE, readQueries } from './queries.ts';

const holdsQueries = (text: string, kit: Kit): boolean =>
  (/expr|__name__/.test(text) && kit.watchedMetrics.test(text)) ||
  (/scrape_configs|job_name/.test(text) && MENTIONS_SCRAPE.test(text));

/** Whether YAML or JSON with no object in it may be a CI file, rules, a dashboard, or some tool's settings. */
export function mayHoldTerms(text: string, kit: Kit): boolean {
  return (
    holdsQueries(text, kit) ||
    [MENTIONS_PROGRAM, KUBEADM_PATCH, PATCHES_FLAGS, kit.watchedWords].some((words) => words.test(text))
  );
}

/** A document that is no Kubernetes object. */
export function readLoose(owner: Subject, text: string, kit: Kit, reading: Reading): void {
  if (!owner.document.within && kit.watchedWords.test(text)) reading.subjects.push(owner);
  const scope = new Scope(kit, TEXT_READERS, owner, reading);
  const { value, path } = owner;
  scope.withinLimits(() => {
    if (KUBEADM_PATCH.test(text)) readPatch(scope.pinned(clusterPin(owner, undefined)));
    for (const { path: item, value: patch } of owner.document.within && Array.isArray(value) ? select(value, '*') : [])
      readJsonPatch(fieldsAt(patch), [...path, ...item], scope);
    readCloudConfig(value, path, scope);
    readK3sConfig(value, path, scope);
    readPipeline(value, path, scope);
    readQueries(value, path, scope);
  });
}

function readFiles(scope: Scope): void {
  const { kit, owner } = scope;
  for (const [name, text] of Object.entries(fieldsAt(owner.value, 'data'))) {
    if (typeof text !== 'string') continue;
    const passage = new Passage(text, [...owner.path, 'data', name]);
    const isImported = /coredns/.test(owner.object.name) && /\.(?:server|override)$/.test(name);
    const kind = isImported ? 'corefile' : formatOf(name, text);
    if (kind) scope.readAs(kind, passage, name);
    else if (holdsQueries(text, kit) || MENTIONS_CONFIG.test(text)) scope.embed(passage);
  }
}

function readTexts(scope: Scope, pods: readonly Subject[], source: Source | undefined): void {
  const { owner, kit } = scope;
  const { value, path, object } = owner;
  const group = groupOf(object.apiVersion);
  for (const pod of pods) readContainers(pod, scope);
  if (owner.keys[0] === 'configuration') {
    const pinned = scope.pinned(clusterPin(owner, source));
    readConfig(pinned);
    readKindPatches(pinned);
  } else if (object.kind === 'ConfigMap') readFiles(scope);
  else if (/(?:^|\.)cluster\.x-k8s\.io$/.test(group)) readBootstrap(scope.pinned(clusterPin(owner, source)));
  else if (group === 'tekton.dev') readTekton(value.spec, [...path, 'spec'], scope);
  else if (/(?:Rule|Monitor|Scrape)$/.test(object.kind)) readQueries(value.spec, [...path, 'spec'], scope);
  else if (object.kind === 'GrafanaDashboard') {
    const json = stringAt(value, 'spec', 'json') ?? '';
    if (holdsQueries(json, kit)) scope.embed(new Passage(json, [...path, 'spec', 'json']));
  }
}

/** Adds what an object holds as text: command lines, files and queries. */
export function readInside(
  owner: Subject,
  pods: readonly Subject[],
  kit: Kit,
  reading: Reading,
  source?: Source,
): void {
  const scope = new Scope(kit, TEXT_READERS, owner, reading);
  scope.withinLimits(() => readTexts(scope, pods, source));
}
