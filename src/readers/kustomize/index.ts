import type { Gatherer } from '../../model/unit.ts';

const KUSTOMIZATION = /(?:^|\/)(?:kustomization\.ya?ml|Kustomization)$/;

export const kustomizations: Gatherer = {
  claims: (name) => KUSTOMIZATION.test(name),
  async gather(files, context) {
    const names = files.map(({ name }) => name);
    const found = names.filter((name) => KUSTOMIZATION.test(name));
    if (found.length === 0) return { units: [], taken: new Set() };
    return (await import('./gather.ts')).gatherOverlays(found, names, context);
  },
};
