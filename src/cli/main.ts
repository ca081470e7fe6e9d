#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };

// Answered before anything else is loaded, as scripts ask for it often.
if (process.argv.length === 3 && process.argv[2] === '--version') {
  process.stdout.write(`${manifest.version}\n`);
} else {
  const { run } = await import('./program.ts');
  process.exitCode = await run(process.argv.slice(1), manifest.version);
}
