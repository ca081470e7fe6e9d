import { append } from '../../model/collections.ts';
import type { Host } from '../../model/host.ts';
import type { Gatherer } from '../../model/unit.ts';

const GO = /\.go$|(?:^|\/)go\.mod$/;
/** What the go command leaves out of `./...`. */
const PASSED_OVER = /(?:^|\/)(?:vendor\/|testdata\/|[._][^./])/;

const folderOf = (name: string): string => name.slice(0, name.lastIndexOf('/') + 1);

/** The nearest folder with a go.mod, which may lie above the paths that were given. */
function rootFinder(host: Host): (folder: string) => string | undefined {
  const roots = new Map<string, string | undefined>();
  return function rootOf(folder): string | undefined {
    if (roots.has(folder)) return roots.get(folder);
    const above = /(?:^|\/)\.\.?\/$|^$/.test(folder) ? `${folder}../` : folderOf(folder.slice(0, -1));
    const isTop = folder === '/' || host.absolute(above || '.') === host.absolute(folder || '.');
    const root = host.kindOf(`${folder}go.mod`) === 'file' ? folder : isTop ? undefined : rootOf(above);
    roots.set(folder, root);
    return root;
  };
}

export const goModules: Gatherer = {
  claims: (name) => GO.test(name),
  async gather(files, context) {
    const own = files.filter(({ name }) => GO.test(name));
    const taken = new Set(own.map(({ name }) => name));
    const rootOf = rootFinder(context.host);
    const modules = new Map<string | undefined, string[]>();
    for (const { name, named } of own) {
      const root = rootOf(folderOf(name));
      const inner = name.startsWith(root ?? '') ? name.slice(root?.length) : name;
      if (named || !(PASSED_OVER.test(inner) || /(?:^|\/)vendor\//.test(root ?? ''))) append(modules, root, name);
    }
    if (modules.size === 0) return { units: [], taken };
    const { openModule } = await import('./unit.ts');
    const units = await Promise.all([...modules].map(([root, names]) => openModule(root, names, context)));
    return { units, taken };
  },
};
