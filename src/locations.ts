/** Resolves alike from `src/` and from the bundle in `dist/`. */
export const COMPILED_KNOWLEDGE: URL = new URL('../dist/knowledge.json', import.meta.url);
