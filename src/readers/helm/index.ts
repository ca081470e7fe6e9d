import { messageOf } from '../../model/errors.ts';
import { unreadable } from '../../model/gaps.ts';
import type { GatherContext, Gatherer, Unit } from '../../model/unit.ts';

const DECLARATION = /(?<=^|\/)Chart\.yaml$/;
const ARCHIVE = /\.(?:tgz|tar\.gz)$/;
/** What Helm reads. Its `crds/` are plain files, and are read as such. */
const OWN_FILES = /^(?:templates\/|charts\/|(?:Chart|requirements|values[^/]*)\.(?:ya?ml|json)$)/;

function contextsFor(folder: string, context: GatherContext): GatherContext[] {
  const { host, charts: settings } = context;
  const lists = settings.renders.filter(({ chart }) => chart === host.absolute(folder)).flatMap(({ values }) => values);
  return lists.length > 0
    ? lists.map((values) => ({ ...context, charts: { ...settings, values: [...values, ...settings.values] } }))
    : [context];
}

/** Renders of one chart share its templates, so they take turns. */
function inTurn(renders: readonly Unit[]): Unit {
  return {
    async mend(mender) {
      // Each must see what the one before it wrote, which a dry run does not keep.
      for (const render of mender.isDryRun ? renders.slice(0, 1) : renders) await render.mend?.(mender);
    },
    async *read() {
      for (const render of renders) yield* render.read();
    },
  };
}

export const charts: Gatherer = {
  claims: (name) => DECLARATION.test(name) || name.endsWith('.tgz'),
  async gather(files, context) {
    const folders = files.filter(({ name }) => DECLARATION.test(name)).map(({ name }) => name.replace(DECLARATION, ''));
    const known = new Set(folders);
    const isOwned = (name: string): boolean =>
      [...name.matchAll(/(?<=^|\/)/g)].some(
        ({ index }) => known.has(name.slice(0, index)) && OWN_FILES.test(name.slice(index)),
      );
    const taken = new Set(known.size > 0 ? files.map(({ name }) => name).filter(isOwned) : []);
    const archives = files.filter(({ name }) => ARCHIVE.test(name) && !taken.has(name));
    if (folders.length + archives.length === 0) return { units: [], taken };

    const [{ Chart }, { chartFolder, packedChart }] = await Promise.all([
      import('./chart.ts'),
      import('./chart-files.ts'),
    ]);
    // A subchart is rendered with its parent.
    const units: Unit[] = folders
      .filter((folder) => folder === '' || !isOwned(`${folder}.`))
      .map((folder) =>
        inTurn(contextsFor(folder, context).map((own) => new Chart(chartFolder(folder, context.host), own))),
      );
    for (const { name, named } of archives) {
      try {
        const packed = packedChart(name, await context.host.unpack(name));
        if (!packed) continue;
        units.push(new Chart(packed, context));
        taken.add(name);
      } catch (error) {
        // `helm package` names its archives so. Any other is left to be streamed.
        if (named || !/-v?\d+\.\d+\.\d+.*\.tgz$/.test(name)) continue;
        taken.add(name);
        units.push({
          async *read() {
            yield { subjects: [], gaps: [unreadable(name, messageOf(error))] };
          },
        });
      }
    }
    return { units, taken };
  },
};
