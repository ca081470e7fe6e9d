// Run by the build. Only the functions that have run have bytecode, so it checks the examples first.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { BYTECODE, loadProgram } from '../src/cli/load.ts';

writeFileSync(`dist/${BYTECODE}`, '');
const { run, script } = loadProgram(pathToFileURL('dist/'));
process.exitCode = await run(['', 'check', 'examples', '--no-config', '--from=1.15', '--fail-on=never'], '');
// Bytecode is taken only under the flags that it was saved with, and `check` has changed this one.
setFlagsFromString('--heap-growing-percent=0');
writeFileSync(`dist/${BYTECODE}`, script.createCachedData());
