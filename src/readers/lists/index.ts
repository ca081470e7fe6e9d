import type { Gatherer, Unit } from '../../model/unit.ts';

/** Parsed whole, a list takes many times its size in memory. */
const LONG_BYTES = 8 * 1024 * 1024;

/** Dumps such as those of `kubectl get -A`, which are read an item at a time. They cannot be fixed that way. */
export const longLists: Gatherer = {
  claims: () => false,
  async gather(files, context) {
    const units: Unit[] = [];
    const taken = new Set<string>();
    for (const file of files) {
      if (!/\.(?:ya?ml|json)$/i.test(file.name) || context.host.sizeOf(file.name) < LONG_BYTES) continue;
      const unit = await (await import('./unit.ts')).openList(file, context);
      if (!unit) continue;
      units.push(unit);
      taken.add(file.name);
    }
    return { units, taken };
  },
};
