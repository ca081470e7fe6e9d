import type { Catalog } from '../model/catalog.ts';
import type { Reader, Reading, Source } from '../model/subject.ts';
import type { Gatherer } from '../model/unit.ts';
import { apiMetric } from './api-metric.ts';
import { deployers } from './deployers.ts';
import { charts } from './helm/index.ts';
import { kustomizations } from './kustomize/index.ts';
import { manifests } from './manifests.ts';
import { streams } from './streams/index.ts';

/** The first reader that claims a file reads it. */
const READERS: readonly Reader[] = [deployers, apiMetric, manifests];

/** Each is offered the files that those before it left. */
export const GATHERERS: readonly Gatherer[] = [charts, kustomizations, streams];
export const LOG_GATHERERS: readonly Gatherer[] = [streams];

export function claims(name: string): boolean {
  return READERS.some((reader) => reader.claims(name));
}

/** Standard input, and a file that the caller names and no reader claims, is a manifest unless its text says otherwise. */
export function readText(source: Source, catalog: Catalog): Iterable<Reading> {
  const reader = READERS.find((one) => one.claims(source.name)) ?? READERS.find((one) => one.recognises?.(source.text));
  return (reader ?? manifests).read(source, catalog);
}
