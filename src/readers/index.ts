import type { Kit, Reader, Reading, Source } from '../model/subject.ts';
import type { Gatherer } from '../model/unit.ts';
import { apiMetric } from './api-metric.ts';
import { deployers } from './deployers.ts';
import { goModules } from './go/index.ts';
import { charts } from './helm/index.ts';
import { kustomizations } from './kustomize/index.ts';
import { longLists } from './lists/index.ts';
import { manifests } from './manifests.ts';
import { streams } from './streams/index.ts';
import { texts } from './text/index.ts';

/** The first reader that claims a file reads it. */
const READERS: readonly Reader[] = [deployers, apiMetric, manifests, texts];

/** Configuration is often saved with no extension, or as `.conf`. */
const KUBERNETES_FILE = /^apiVersion: \S+\.config\.k8s\.io\/|^apiVersion: kubeadm\.|^(?:kind: Config|clusters:)\s*$/m;

/** Each is offered the files that those before it left. */
export const FIX_GATHERERS: readonly Gatherer[] = [charts, kustomizations, goModules, streams];
export const GATHERERS: readonly Gatherer[] = [...FIX_GATHERERS, longLists];
export const LOG_GATHERERS: readonly Gatherer[] = [streams];

export function claims(name: string): boolean {
  return READERS.some((reader) => reader.claims(name));
}

/** Whether a file's name leaves open what it holds, so that its start is worth a look. */
export function mayRecognise(name: string): boolean {
  return /(?:^|\/)[^./]+$|\.(?:conf|cfg|config|env|kubeconfig)$/.test(name);
}

export function recognises(head: string): boolean {
  return READERS.some((reader) => reader.recognises?.(head)) || KUBERNETES_FILE.test(head);
}

/** Standard input, and a file that the caller names and no reader claims, is a manifest unless its text says otherwise. */
export function readText(source: Source, kit: Kit): Iterable<Reading> {
  if (source.within) return manifests.read(source, kit);
  const reader = READERS.find((one) => one.claims(source.name)) ?? READERS.find((one) => one.recognises?.(source.text));
  return (reader ?? manifests).read(source, kit);
}
