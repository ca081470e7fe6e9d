import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { PROGRAM } from '../src/cli/load.ts';
import { assetFile, COMPILED_KNOWLEDGE, COMPILED_PROGRAMS } from '../src/locations.ts';
import { compileKnowledge } from './lib/compile.ts';
import { goAssets } from './lib/go-changes.ts';

/** Bundled packages ask that their licences go with them. */
function licences(inputs: string[]): string {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `${folder.replace(/^.*node_modules\//, '')}\n\n${readFileSync(join(folder, name), 'utf8')}`),
  );
  return notices.join(`\n${'-'.repeat(80)}\n`);
}

rmSync('dist', { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  minifySyntax: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
  // The CommonJS packages in the bundle expect these.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url), __filename = import.meta.url;",
  },
});
await build({
  entryPoints: ['src/cli/program.ts'],
  outfile: `dist/${PROGRAM}`,
  bundle: true,
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  platform: 'node',
  target: 'node20',
  supported: { 'dynamic-import': false },
  // Its ES module declares a `require` of its own, which would hide the one that dynamic imports become.
  alias: { 'web-tree-sitter': './node_modules/web-tree-sitter/web-tree-sitter.cjs' },
  define: { 'import.meta.url': '__url', __dirname: '""' },
  banner: { js: "(function (module, require, __filename, __url) {'use strict';" },
  footer: { js: '})' },
});
const parsers = await build({
  entryPoints: ['src/syntax/parsers/*.ts'],
  outdir: 'dist/parsers',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  minifySyntax: true,
  platform: 'node',
  target: 'node20',
  metafile: true,
});
chmodSync('dist/cli.js', 0o755);
writeFileSync(
  'dist/THIRD-PARTY-LICENSES.txt',
  licences(Object.keys({ ...metafile.inputs, ...parsers.metafile.inputs }).concat('node_modules/tree-sitter-go')),
);
const { programs, ...compiled } = compileKnowledge('knowledge');
writeFileSync(COMPILED_KNOWLEDGE, JSON.stringify(compiled));
writeFileSync(COMPILED_PROGRAMS, JSON.stringify(programs));
mkdirSync('dist/assets');
for (const [name, content] of Object.entries(goAssets('knowledge'))) writeFileSync(assetFile(name), content);
execFileSync(process.execPath, ['--import', 'tsx', 'tools/save-bytecode.ts']);
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.types.json'], { stdio: 'inherit' });
