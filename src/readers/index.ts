import type { Reader } from '../model/subject.ts';
import { deployers } from './deployers.ts';
import { manifests } from './manifests.ts';

/** The first reader that claims a file reads it. */
export const READERS: readonly Reader[] = [deployers, manifests];

/** Reads standard input, and a file that the caller names and no reader claims. */
export const DEFAULT_READER: Reader = manifests;
