/** Resolves alike from `src/` and from the bundle in `dist/`. */
export const COMPILED_KNOWLEDGE: URL = new URL('../dist/knowledge.json', import.meta.url);
export const COMPILED_PROGRAMS: URL = new URL('../dist/programs.json', import.meta.url);

/** Each module of `syntax/parsers` is bundled apart, so that a reader can load it without waiting. */
export const parserFile = (name: string): URL => new URL(`../dist/parsers/${name}.cjs`, import.meta.url);
export const assetFile = (name: string): URL => new URL(`../dist/assets/${name}`, import.meta.url);
