import type { Hit, Rule } from '../../model/change.ts';
import type { GoLibrary, GoPins } from '../../model/go.ts';
import { isBefore, type Release, releaseIn } from '../../model/release.ts';
import { code } from '../../model/words.ts';
import { type LibraryParams, libraryOf } from './library-uses.ts';

const wantedBy = ({ module, releases }: GoLibrary, release: Release): Record<string, string> => ({
  ...releases[release]?.requires,
  [module]: releases[release]?.version ?? '',
});

/** A pin of an older minor version than the target is built with. */
export const goVersion: Rule<LibraryParams, GoPins> = ({ value: { pins, module } }, params, { target, upgrade }) => {
  const library = libraryOf(module, params);
  // A library that is built on this one asks for at least as much.
  const isLed = module.libraries.some(
    ({ product, releases }) =>
      product in upgrade.to && Object.values(releases).some(({ requires }) => requires[params.module]),
  );
  if (!library || isLed) return [];
  return pins.flatMap(({ name, version, span }): Hit[] => {
    const own = releaseIn(version);
    const isShort = (release: Release): boolean =>
      own !== undefined && own !== '0.0' && isBefore(own, releaseIn(wantedBy(library, release)[name]) ?? own);
    const [wanted, at] = [wantedBy(library, target)[name], library.known.find(isShort)];
    if (!at || !isShort(target)) return [];
    const what = name === 'go' ? `Go ${version}` : `${code(name)} ${version}`;
    return [
      {
        path: [],
        span,
        what,
        message: `${what} is older than the ${wanted} that goes with ${code(library.module)} ${target}`,
        history: [{ at, status: 'deprecated' }],
        advice: `Raise it to ${wanted} or later, together with the fixes to the code.`,
      },
    ];
  });
};
