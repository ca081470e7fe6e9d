// Runs on `npm ci`, `npm pack` and installs from git. Plain JavaScript, as nothing may be installed yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

// `npm install -g` from git passes its `--global` on to the install that should fetch the build tools.
if (!existsSync('node_modules/esbuild')) run('npm ci --global=false --prefix=. --include=dev --ignore-scripts');
run('npm run --silent build');
