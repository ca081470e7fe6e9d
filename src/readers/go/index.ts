import type { Gatherer } from '../../model/unit.ts';

export const goModules: Gatherer = {
  claims: () => false,
  gather: async () => ({ units: [], taken: new Set() }),
};
