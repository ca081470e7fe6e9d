import { messageOf } from '../../model/errors.ts';
import { unreadable } from '../../model/gaps.ts';
import type { Gatherer, Unit } from '../../model/unit.ts';

const DECLARATION = /(?<=^|\/)Chart\.yaml$/;
const ARCHIVE = /\.(?:tgz|tar\.gz)$/;
/** What Helm reads. Its `crds/` are plain files, and are read as such. */
const OWN_FILES = /^(?:templates\/|charts\/|(?:Chart|requirements|values[^/]*)\.(?:ya?ml|json)$)/;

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
      .map((folder) => new Chart(chartFolder(folder, context.host), context));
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
