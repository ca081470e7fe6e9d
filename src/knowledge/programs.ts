import { lazy } from '../model/collections.ts';
import type { Programs } from '../model/programs.ts';
import { compareReleases, expandRanges } from '../model/release.ts';
import type { GeneratedPrograms } from './generated.ts';

function longNames({ things }: GeneratedPrograms): Map<string, string> {
  const names = new Map<string, string>();
  for (const key in things) {
    for (const trait in things[key]) {
      if (trait[0] !== '-' && trait[0] !== '=') continue;
      const [, owner, name = ''] = /^\w+ (.*) (?:--)?(\S+)$/.exec(key) ?? [];
      names.set(`${owner} ${trait.replace('=', '')}`, name);
    }
  }
  return names;
}

/** The table is loaded when it is first asked, as most input runs no program. */
export function createPrograms(load: () => GeneratedPrograms): Programs {
  const table = lazy(load);
  const releases = lazy(() => Object.keys(table().releases).sort(compareReleases));
  const shortened = lazy(() => longNames(table()));
  return {
    measured: lazy(() => releases().filter((release) => table().releases[release]?.measured)),
    releasesWith(key) {
      const traits = table().things[key];
      return traits && expandRanges(traits.present ?? '', releases());
    },
    takesValue: (key) => table().things[key]?.valued !== undefined,
    longName: (owner, short) => shortened().get(`${owner} ${short}`),
    namesUnder: (prefix) =>
      Object.keys(table().things).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : [])),
  };
}
