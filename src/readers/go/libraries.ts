import { lazy, memoize } from '../../model/collections.ts';
import type { GoLibrary, GoNotes, GoSymbols } from '../../model/go.ts';
import type { Host } from '../../model/host.ts';
import { Library } from './library.ts';

export interface ShippedLibrary {
  product: string;
  module: string;
  load(): GoLibrary;
}

/** The modules whose symbols are known. Each table is read when some file imports its module. */
export const shippedLibraries: (host: Host) => ShippedLibrary[] = memoize((host: Host) => {
  const read = <Content>(name: string): Content => JSON.parse(new TextDecoder().decode(host.asset(name)));
  return Object.entries(read<Record<string, string>>('go-modules.json')).map(([product, module]) => ({
    product,
    module,
    load: lazy(() => new Library(product, ...read<[GoSymbols, GoNotes]>(`go-${product}.json`))),
  }));
});
