import type { Hit, Rule, Step } from '../../model/change.ts';
import type { GoLibrary, GoSource } from '../../model/go.ts';
import { placeOf } from '../../model/go-tree.ts';
import { spell, splitName } from '../../model/go-types.ts';
import { historyOf } from '../../model/history.ts';
import { isBefore, type Release } from '../../model/release.ts';
import { code } from '../../model/words.ts';
import { type LibraryParams, libraryOf, libraryUses } from './library-uses.ts';

function stateOf(library: GoLibrary, name: string, release: Release): Omit<Step, 'at'> {
  const declaration = library.at(name, release);
  if (declaration) return { status: declaration.deprecated === undefined ? 'ok' : 'deprecated' };
  const hasBeen = library.known.some((other) => isBefore(other, release) && library.at(name, other));
  return hasBeen ? { status: 'absent', says: 'is removed' } : { status: 'ok' };
}

function describe(library: GoLibrary, name: string, target: Release): Partial<Hit> {
  const { renamed, advice } = library.notes;
  const last = library.known.findLast((release) => !isBefore(target, release) && library.at(name, release)) ?? target;
  const next = renamed[name] && library.at(renamed[name], target) ? renamed[name] : undefined;
  const better = next ? (splitName(next)[1] ? spell(next) : next) : library.at(name, last)?.deprecated;
  return {
    history: historyOf(library.known, (release) => stateOf(library, name, release)),
    advice: advice[name] ?? (better ? `Use ${code(better)}.` : undefined),
    sources: [`https://pkg.go.dev/${splitName(name)[0]}@${library.releases[last]?.version}`],
    suggestion: { name, renamed: next },
  };
}

/** A package or a symbol that the target removes or deprecates. */
export const goSymbol: Rule<LibraryParams, GoSource> = ({ value }, params, { target }) => {
  const library = libraryOf(value.module, params);
  if (!library) return [];
  const statusOf = (name: string): Step['status'] => stateOf(library, name, target).status;
  const packages = value.file.imports
    .filter(({ path }) => statusOf(path) !== 'ok')
    .map(
      ({ path, span }): Hit => ({ path: [], span, what: `package ${code(path)}`, ...describe(library, path, target) }),
    );
  const symbols = libraryUses(value, library, target).flatMap((use): Hit[] => {
    // An alias may be deprecated or removed on its own.
    const names = splitName(use.name)[2] ? [use.name] : [use.written, use.name];
    const name = names.find((one) => statusOf(one) === 'absent') ?? names.find((one) => statusOf(one) !== 'ok');
    if (!name) return [];
    const [path, symbol, member] = splitName(name);
    // What goes with its package or its type is reported there.
    const owner = member ? `${path}.${symbol}` : path;
    const isMoved = !member && library.notes.renamed[path] && statusOf(name) === 'absent';
    if ((statusOf(owner) === statusOf(name) || statusOf(owner) === 'absent') && !isMoved) return [];
    if (member && use.node.type === 'identifier' && library.at(owner, target)?.kind !== 'struct') return [];
    const word = use.node.type === 'selector_expression' && member ? use.node.children[1] : undefined;
    return [{ ...placeOf(word ?? use.node), what: code(spell(name)), ...describe(library, name, target) }];
  });
  return [...packages, ...symbols];
};
