import type { Change } from '../../src/model/change.ts';

/** The changes that a product's generated facts about Go symbols give. */
export function goChanges(_folder: string): Change[] {
  return [];
}

/** By name, the files that the build ships for `Host.asset`. */
export function goAssets(_root: string): Record<string, Uint8Array | string> {
  return {};
}
