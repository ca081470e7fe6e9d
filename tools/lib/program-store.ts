import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GeneratedPrograms } from '../../src/knowledge/generated.ts';
import { unique } from '../../src/model/collections.ts';
import { compactRanges, compareReleases, expandRanges, type Release } from '../../src/model/release.ts';
import { switchesOf } from './api-switches.ts';
import { Binaries, type Traits } from './observe-programs.ts';
import { print, readStore } from './store.ts';

const FILE = 'programs.json';

export function readPrograms(folder: string): GeneratedPrograms {
  const path = join(folder, FILE);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { format: 1, releases: {}, things: {} };
}

/** Replaces what is known of one release. */
function record(
  known: GeneratedPrograms,
  release: Release,
  provenance: GeneratedPrograms['releases'][string],
  traits: Traits,
): GeneratedPrograms {
  const releases = { ...known.releases, [release]: provenance };
  const [before, after] = [known.releases, releases].map((all) => Object.keys(all).sort(compareReleases)) as [
    Release[],
    Release[],
  ];
  const things: GeneratedPrograms['things'] = {};
  for (const key of unique([...Object.keys(known.things), ...traits.keys()])) {
    const now = traits.has(key) ? ['present', ...(traits.get(key) ?? [])] : [];
    const entries = unique([...Object.keys(known.things[key] ?? {}), ...now]).map((trait) => {
      const others = expandRanges(known.things[key]?.[trait] ?? '', before).filter((one) => one !== release);
      return [trait, compactRanges(new Set(now.includes(trait) ? [...others, release] : others), after)];
    });
    things[key] = Object.fromEntries(entries.filter(([, ranges]) => ranges));
  }
  return { format: 1, releases, things };
}

/** Each `RELEASE/feature-gates*.json` under a folder: a `gates` mapping, from names to stages if it has an `origin`. */
function gateTables(
  folder: string | undefined,
): { release: Release; origin?: string; gates: Record<string, unknown> }[] {
  const names = folder ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names
    .filter((name) => /^[\d.]+\/feature-gates.*\.json$/.test(name))
    .map((name) => ({ ...JSON.parse(readFileSync(join(folder ?? '', name), 'utf8')), release: name.split('/')[0] }));
}

/** The second-hand table gives some gates by their Go identifiers, which the binaries between its releases refuse. */
function isMisnamed(ranges: string, { releases }: GeneratedPrograms): boolean {
  const listed = expandRanges(ranges, Object.keys(releases).sort(compareReleases));
  return ranges.includes(' ') && !listed.some((release) => releases[release]?.measured);
}

/** `seeds` name things that no help text shows. */
export async function generatePrograms(
  out: string,
  folders: readonly string[],
  seeds: readonly string[],
  tableFolder?: string,
): Promise<void> {
  let known = readPrograms(out);
  const tables = gateTables(tableFolder);
  const all = await Promise.all(folders.map(Binaries.open));
  for (const binaries of all) await binaries.readHelp();
  const tabled = tables.flatMap(({ gates }) => Object.keys(gates).map((name) => `gate ${name}`));
  const keys = (): string[] =>
    unique([...Object.keys(known.things), ...seeds, ...tabled, ...all.flatMap(({ traits }) => [...traits.keys()])]);
  // A hidden command has flags that the other releases must be asked about too.
  for (const binaries of all) await binaries.askAbout(keys().filter((key) => key.startsWith('command ')));
  for (const binaries of all) {
    await binaries.askAbout(keys());
    await binaries.askAboutGates(keys().flatMap((key) => /^gate (.*)/.exec(key)?.[1] ?? []));
    await binaries.askAboutKubeadmGates(keys().flatMap((key) => /^kubeadm-gate (.*)/.exec(key)?.[1] ?? []));
    await binaries.askAboutConfigs();
    await binaries.askAboutSwitches(switchesOf(readStore(out).apis));
    known = record(
      known,
      binaries.release,
      { measured: true, source: `the binaries of Kubernetes ${binaries.version}` },
      binaries.traits,
    );
    console.log(`${binaries.release}: ${binaries.traits.size} flags, commands, gates and plugins`);
  }
  for (const { release, origin, gates } of tables) {
    if (!origin || known.releases[release]?.measured) continue;
    const traits: Traits = new Map(
      Object.entries(gates).map(([name, stage]) => [`gate ${name}`, stage === 'GA' ? ['on'] : []]),
    );
    known = record(known, release, { measured: false, source: origin.replace(/,.*/, '') }, traits);
  }
  const things = Object.fromEntries(
    Object.entries(known.things).filter(([, traits]) => traits.present && !isMisnamed(traits.present, known)),
  );
  writeFileSync(join(out, FILE), `${print({ ...known, things }, 2)}\n`);
}
