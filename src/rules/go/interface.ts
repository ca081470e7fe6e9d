import type { Hit, Rule } from '../../model/change.ts';
import { memoize, unique } from '../../model/collections.ts';
import type { GoFile, GoLibrary, GoModule, GoSource } from '../../model/go.ts';
import { canonicalType, descendants, field, ownerOf, placeOf, textOf } from '../../model/go-tree.ts';
import { namedType, spell, splitName, splitTypes } from '../../model/go-types.ts';
import { isBefore, type Release } from '../../model/release.ts';
import { code, enumerate } from '../../model/words.ts';
import { earlierReleases, type LibraryParams, libraryOf } from './library-uses.ts';

/** Signatures by method. */
type Methods = Map<string, string>;

interface Shape {
  name: string;
  release: Release;
  methods: Methods;
  /** The method that is looked for first. */
  rarest: string;
}

function methodsOf(library: GoLibrary, name: string, release: Release): Methods {
  const { kind, type = '' } = library.at(name, release) ?? {};
  if (kind !== 'interface') return new Map();
  return new Map([
    ...splitTypes(type).flatMap((embedded) => [...methodsOf(library, namedType(embedded), release)]),
    ...library
      .members(name, release)
      .map((method): [string, string] => [method, library.at(`${name}.${method}`, release)?.type ?? '']),
  ]);
}

/** Each form that an interface had before the target, if that differs from the target's. */
function oldShapes(library: GoLibrary, target: Release): Shape[] {
  return library.interfaces.flatMap((name) => {
    const seen = new Set([String([...methodsOf(library, name, target)].sort())]);
    // A name that was removed and used again is another interface.
    const releases = earlierReleases(library, name, target);
    const gone = releases.findLastIndex((release) => !library.at(name, release));
    return releases
      .slice(gone + 1)
      .reverse()
      .flatMap((release): Shape[] => {
        const methods = methodsOf(library, name, release);
        const [rarest] = [...methods.keys()].sort((a, b) => b.length - a.length);
        const key = String([...methods].sort());
        if (!rarest || seen.has(key) || !library.at(name, target)) return [];
        seen.add(key);
        return [{ name, release, methods, rarest }];
      });
  });
}

const searches = memoize((_: GoLibrary) => new Map<Release, [Shape[], RegExp]>());

/** The methods that a type lacks, or has with another signature. What it embeds may supply a method. */
function unmet(owner: string, methods: Methods, module: GoModule, mayEmbed: boolean): string[] {
  const fields = descendants(module.lookUp(owner)?.parent, 'field_declaration');
  const embeds = mayEmbed && fields.some((one) => !field(one, 'name'));
  return [...methods].flatMap(([method, signature]) => {
    const own = module.lookUp(`${owner}.${method}`);
    const isMet = own ? signature.includes('?') || canonicalType(own, module) === module.canonical(signature) : embeds;
    return isMet ? [] : [method];
  });
}

/** A type with all the methods that an interface had, but not all that it has in the target. */
export const goInterface: Rule<LibraryParams, GoSource> = ({ value: { file, module } }, params, { target }) => {
  const library = libraryOf(module, params);
  if (!library) return [];
  if (!searches(library).has(target)) {
    const shapes = oldShapes(library, target);
    const words = unique(shapes.map(({ rarest }) => rarest)).join('|');
    searches(library).set(target, [shapes, new RegExp(`\\nfunc \\([^)]*\\) (?:${words})(?=\\()`, 'g')]);
  }
  const [shapes = [], pattern] = searches(library).get(target) ?? [];
  return (pattern && shapes.length > 0 ? file.find(pattern) : []).flatMap((word): Hit[] => {
    const owner = ownerOf(word.parent, module);
    const lacks = (name: string, release: Release): string[] =>
      unmet(owner, methodsOf(library, name, release), module, true);
    const shape = shapes.find(
      ({ name, rarest, methods }) =>
        rarest === textOf(word) &&
        [...methods.values()].some((type) => type.includes('/')) &&
        unmet(owner, methods, module, false).length === 0 &&
        lacks(name, target).length > 0,
    );
    const imports = ({ imports: own }: GoFile): boolean =>
      own.some(({ path }) => path === splitName(shape?.name ?? '')[0]);
    if (!shape || !module.files.some(imports)) return [];
    const { name, release } = shape;
    const wanted = methodsOf(library, name, target);
    const at = library.known.find((other) => isBefore(release, other) && lacks(name, other).length > 0) ?? target;
    const isNamed = module
      .find(new RegExp(`\\.${splitName(name)[1]}\\b`, 'g'))
      .some(({ parent }) => canonicalType(parent, module) === name);
    const signatures = lacks(name, target).map((method) =>
      code(method + spell(wanted.get(method) ?? '').slice('func'.length)),
    );
    return [
      {
        ...placeOf(word),
        what: code(owner.replace(/.*\./, '')),
        history: [{ at, status: 'rejected', says: `does not implement ${code(spell(name))}` }],
        advice: `It needs ${enumerate(signatures, 4)}.`,
        suggestion: lacks(name, target).map((method) => module.lookUp(`${owner}.${method}`)?.parent),
        // A few methods may match by chance.
        ...(!isNamed && shape.methods.size < (imports(file) ? 2 : 4) && { atMost: 'warning' }),
      },
    ];
  });
};
