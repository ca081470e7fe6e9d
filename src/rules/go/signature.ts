import type { Hit, Rule } from '../../model/change.ts';
import type { GoDeclaration, GoSource } from '../../model/go.ts';
import { placeOf } from '../../model/go-tree.ts';
import { spell, splitName } from '../../model/go-types.ts';
import { isBefore } from '../../model/release.ts';
import { code } from '../../model/words.ts';
import { Fit } from './fit.ts';
import { earlierReleases, type LibraryParams, libraryOf, libraryUses } from './library-uses.ts';

const differs = (old: GoDeclaration | undefined, next: GoDeclaration | undefined): boolean =>
  old !== undefined && next !== undefined && (old.kind !== next.kind || old.type !== next.type);

/** A use that fits some earlier release and not the target. It goes by the code's shape, whatever go.mod says. */
export const goSignature: Rule<LibraryParams, GoSource> = ({ value }, params, { target, from }) => {
  const library = libraryOf(value.module, params);
  if (!library) return [];
  return libraryUses(value, library, target).flatMap(({ node, name }): Hit[] => {
    const misfitIn = (before: string, after: string) =>
      new Fit(value.module, library, before, after).misfit(node, name);
    const fitting = earlierReleases(library, name, target).filter(
      (release) => differs(library.at(name, release), library.at(name, target)) && !misfitIn(release, release),
    );
    const before =
      fitting.find((release) => !isBefore(release, from) && misfitIn(release, target)?.isSure) ??
      fitting.findLast((release) => misfitIn(release, target)?.isSure) ??
      fitting.find((release) => !isBefore(release, from) && misfitIn(release, target));
    const misfit = before && misfitIn(before, target);
    if (!before || !misfit) return [];
    const at = library.known.find((release) => isBefore(before, release) && misfitIn(before, release)) ?? target;
    const word = splitName(name)[2] && node.type === 'selector_expression' ? node.children[1] : undefined;
    return [
      {
        ...placeOf(word ?? node),
        what: code(spell(name)),
        history: [{ at, status: misfit.isSure ? 'rejected' : 'changed', says: misfit.says }],
        advice: library.notes.advice[name],
        sources: [`https://pkg.go.dev/${splitName(name)[0]}@${library.releases[target]?.version}`],
        suggestion: { node, name, before: library.at(name, before), after: library.at(name, target) },
      },
    ];
  });
};
