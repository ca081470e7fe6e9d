// Compares the source folders of a Go module's releases, and writes the history of each exported symbol.
// Usage: tsx tools/generate-go.ts PRODUCT VERSION=FOLDER...
// Each release must be newer than those in the table. See docs/go.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { GoStep, GoSymbols } from '../src/model/go.ts';
import { splitName } from '../src/model/go-types.ts';
import { isBefore, type Release, releaseIn } from '../src/model/release.ts';
import { compareText } from '../src/model/words.ts';
import { loadGoParser } from '../src/syntax/go/parser.ts';
import { grammar, symbolsFile } from './lib/go-changes.ts';
import { type Exports, readExports } from './lib/go-exports.ts';

function addRelease({ module, packages }: GoSymbols, release: Release, exports: Exports): void {
  const now = new Map<GoStep[], GoStep>();
  for (const [name, { kind, type, deprecated }] of exports) {
    const [path, ...words] = splitName(name);
    const short = path.replace(module, '~');
    const steps = packages[short]?.[words.join('.')] ?? [];
    packages[short] = Object.assign(packages[short] ?? {}, { [words.join('.')]: steps });
    const declaration = `${kind} ${type.replaceAll(module, '~')}`.trim();
    now.set(steps, deprecated === undefined ? [release, declaration] : [release, declaration, deprecated]);
  }
  for (const steps of Object.values(packages).flatMap((names) => Object.values(names))) {
    const step: GoStep = now.get(steps) ?? [release];
    const last = steps.at(-1);
    if (step[1] !== last?.[1] || step[2] !== last?.[2]) steps.push(step);
  }
}

/** One line for each symbol, so that a new release reads as a diff. */
function print({ module, releases, packages }: GoSymbols): string {
  const block = (entries: [string, string][]): string =>
    `{\n${entries.map(([key, text]) => `${JSON.stringify(key)}:${text}`).join(',\n')}\n}`;
  const rows = (values: object): [string, string][] =>
    Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]);
  const sorted = (entries: [string, string][]): string => block(entries.sort(([a], [b]) => compareText(a, b)));
  const all = sorted(Object.entries(packages).map(([path, names]) => [path, sorted(rows(names))]));
  return `${block([...rows({ module }), ['releases', block(rows(releases))], ['packages', all]])}\n`;
}

const [product, ...given] = process.argv.slice(2);
if (!product || given.length === 0) throw new Error('usage: generate-go.ts PRODUCT VERSION=FOLDER...');
const file = symbolsFile(join('knowledge', product));
const symbols: GoSymbols = existsSync(file)
  ? JSON.parse(readFileSync(file, 'utf8'))
  : { module: '', releases: {}, packages: {} };
const parse = await loadGoParser(grammar);
for (const [version = '', folder = ''] of given.map((pair) => pair.split(/=(.*)/))) {
  const [release, newest] = [releaseIn(version), Object.keys(symbols.releases).at(-1)];
  if (!release) throw new Error(`${version} is not a version`);
  if (newest && !isBefore(newest, release)) throw new Error(`${file} already has ${newest}; delete it to start afresh`);
  const { module, exports, requires } = readExports(folder, parse);
  symbols.module = module;
  symbols.releases[release] = { version, requires };
  addRelease(symbols, release, exports);
}
mkdirSync(dirname(file), { recursive: true });
writeFileSync(file, print(symbols));
