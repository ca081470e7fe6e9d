import { groupOf } from '../../model/catalog.ts';
import type { Kit, Reading, Subject } from '../../model/subject.ts';
import { fieldsAt, stringAt } from '../../model/value.ts';
import { MENTIONS_PROGRAM } from '../commands/wrappers.ts';
import { formatOf } from '../text/formats.ts';
import { TEXT_READERS } from '../text/index.ts';
import { Passage } from '../text/passage.ts';
import { Scope } from '../text/scope.ts';
import { MENTIONS_CONFIG, readConfig } from './configs.ts';
import { readContainers } from './containers.ts';
import { readBootstrap } from './kubeadm.ts';
import { readPipeline } from './pipelines.ts';
import { MENTIONS_SCRAPE, readQueries } from './queries.ts';

const holdsQueries = (text: string, kit: Kit): boolean =>
  (/expr|__name__/.test(text) && kit.watchedMetrics.test(text)) ||
  (/scrape_configs|job_name/.test(text) && MENTIONS_SCRAPE.test(text));

/** Whether YAML or JSON with no object in it may be a CI file, rules, a dashboard, or some tool's settings. */
export function mayHoldTerms(text: string, kit: Kit): boolean {
  return MENTIONS_PROGRAM.test(text) || kit.watchedWords.test(text) || holdsQueries(text, kit);
}

/** A document that is no Kubernetes object. */
export function readLoose(owner: Subject, text: string, kit: Kit, reading: Reading): void {
  if (kit.watchedWords.test(text) && !owner.document.within) reading.subjects.push(owner);
  const scope = new Scope(kit, TEXT_READERS, owner, reading);
  const { value, path } = owner;
  readPipeline(value, path, scope);
  readQueries(value, path, scope);
}

function readFiles(scope: Scope): void {
  const { kit, owner } = scope;
  for (const [name, text] of Object.entries(fieldsAt(owner.value, 'data'))) {
    if (typeof text !== 'string') continue;
    const passage = new Passage(text, [...owner.path, 'data', name]);
    const isImported = /coredns/.test(owner.object.name) && /\.(?:server|override)$/.test(name);
    const kind = isImported ? 'corefile' : formatOf(name, text);
    if (kind) scope.readAs(kind, passage, name);
    else if (MENTIONS_CONFIG.test(text) || holdsQueries(text, kit)) scope.embed(passage);
  }
}

/** Adds what an object holds as text: command lines, files and queries. */
export function readInside(owner: Subject, pods: readonly Subject[], kit: Kit, reading: Reading): void {
  const scope = new Scope(kit, TEXT_READERS, owner, reading);
  const { value, path, object } = owner;
  const group = groupOf(object.apiVersion);
  for (const pod of pods) readContainers(pod, scope);
  if (owner.keys[0] === 'configuration') readConfig(scope);
  else if (object.kind === 'ConfigMap') readFiles(scope);
  else if (group.endsWith('.cluster.x-k8s.io')) readBootstrap(scope);
  else if (group === 'tekton.dev') readPipeline(value.spec, [...path, 'spec'], scope);
  else if (/(?:Rule|Monitor|Scrape)$/.test(object.kind)) readQueries(value.spec, [...path, 'spec'], scope);
  else if (object.kind === 'GrafanaDashboard') {
    const json = stringAt(value, 'spec', 'json') ?? '';
    if (holdsQueries(json, kit)) scope.embed(new Passage(json, [...path, 'spec', 'json']));
  }
}
