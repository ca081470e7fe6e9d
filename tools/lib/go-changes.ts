import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import type { Change } from '../../src/model/change.ts';
import { GO_FILE, GO_PINS, type GoNotes, type GoSymbols } from '../../src/model/go.ts';
import { Library } from '../../src/readers/go/library.ts';
import { readYaml } from './read-yaml.ts';

const GRAMMARS = ['web-tree-sitter.wasm', 'tree-sitter-go.wasm'];

const notesFile = v.strictObject({
  renamed: v.record(v.string(), v.string()),
  advice: v.record(v.string(), v.string()),
  covered: v.optional(v.record(v.string(), v.string()), {}),
});

export const symbolsFile = (folder: string): string => join(folder, 'generated', 'go-symbols.json');
export const grammar = (name: string): Uint8Array => readFileSync(join('node_modules', basename(name, '.wasm'), name));

function readSymbols(folder: string): GoSymbols | undefined {
  return existsSync(symbolsFile(folder)) ? JSON.parse(readFileSync(symbolsFile(folder), 'utf8')) : undefined;
}

function readNotes(folder: string, symbols: GoSymbols): GoNotes {
  const file = join(folder, 'go-notes.yaml');
  const notes: GoNotes = JSON.parse(JSON.stringify(readYaml(file, notesFile)).replaceAll('~', symbols.module));
  const library = new Library(basename(folder), symbols, notes);
  const names = [...Object.entries(notes.renamed).flat(), ...Object.keys(notes.advice), ...Object.keys(notes.covered)];
  const unknown = names.filter((name) => !library.known.some((release) => library.at(name, release)));
  if (unknown.length > 0) throw new Error(`${file}: no release has ${unknown.join(', ')}`);
  return notes;
}

/** The changes that a product's generated facts about Go symbols give. */
export function goChanges(folder: string): Change[] {
  const { module, releases } = readSymbols(folder) ?? {};
  if (!module || !releases) return [];
  const versions = Object.values(releases).map(({ version }) => version);
  const change = (rule: string, own: Pick<Change, 'title' | 'advice' | 'details'> & Partial<Change>): Change => ({
    id: `${basename(folder)}/${rule}`,
    subjects: [GO_FILE],
    rule,
    with: { module },
    history: [],
    bites: 'build',
    sources: [`read from ${module}, ${versions[0]} to ${versions.at(-1)}`],
    ...own,
  });
  return [
    change('go-symbol', {
      title: `a package or symbol of \`${module}\` that is removed or deprecated`,
      advice: 'Its documentation in the last release that has it says what to use.',
      fix: { use: 'go-rename' },
    }),
    change('go-signature', {
      title: `a use of \`${module}\` that does not fit a changed declaration`,
      advice: 'Adapt it to the new declaration.',
      details:
        'It is an error where the code shows that it does not fit, and a warning where a type could not be told.',
      fix: { use: 'go-signature' },
    }),
    change('go-interface', {
      title: `a type that no longer implements an interface of \`${module}\``,
      advice: 'Give it the methods of the new interface.',
      fix: { use: 'go-handler-methods' },
    }),
    change('go-version', {
      title: `a version of Go, a module or a tool that is older than \`${module}\` is built with`,
      subjects: [GO_PINS],
      advice: 'Raise it together with the fixes to the code.',
    }),
  ];
}

/** By name, the files that the build ships for `Host.asset`. */
export function goAssets(root: string): Record<string, Uint8Array | string> {
  const assets: Record<string, Uint8Array | string> = Object.fromEntries(GRAMMARS.map((name) => [name, grammar(name)]));
  const modules: Record<string, string> = {};
  for (const product of readdirSync(root).sort()) {
    const symbols = readSymbols(join(root, product));
    if (!symbols) continue;
    modules[product] = symbols.module;
    assets[`go-${product}.json`] = JSON.stringify([symbols, readNotes(join(root, product), symbols)]);
  }
  return { ...assets, 'go-modules.json': JSON.stringify(modules) };
}
