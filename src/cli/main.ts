#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };

// Answered before anything else is loaded, as scripts ask for it often.
if (process.argv.length === 3 && process.argv[2] === '--version') {
  process.stdout.write(`${manifest.version}\n`);
} else {
  const { loadProgram } = await import('./load.ts');
  process.exitCode = await loadProgram(new URL('.', import.meta.url)).run(process.argv.slice(1), manifest.version);
}
