import { Command, CommanderError } from 'commander';
import { visible } from '../formats/terminal.ts';
import { UsageError } from '../model/errors.ts';
import { EXIT } from './exit-code.ts';
import { addCheckFlags, addOutputFlags, type CheckFlags, type FixFlags, repeatable } from './flags.ts';

const FOOTER = `
Examples:
  seaworthy check deploy/ --from 1.24 --to 1.25
  seaworthy fix deploy/ --from 1.24 --to 1.25 --diff

Exit codes: 0 ready, 1 findings, 2 wrong usage or a crash, 3 some input could not be read.`;

/** Each command loads its own code, so that `--help` and mistakes are answered at once. */
function createProgram(version: string, exit: (code: number) => void): Command {
  const program = new Command('seaworthy')
    .description('Tells what a Kubernetes upgrade will break, and fixes it without changing what it does.')
    .version(version)
    .addHelpText('after', FOOTER)
    .exitOverride();

  addCheckFlags(program.command('check').description('report what the upgrade breaks')).action(
    async (paths: string[], flags: CheckFlags) => exit(await (await import('./check.ts')).runCheck(paths, flags)),
  );

  addCheckFlags(program.command('fix').description('rewrite manifests in place, or standard input to standard output'))
    .option('--unsafe', 'also apply fixes that assume something, and say what')
    .option('--only <id>', 'fix only this change; may be repeated', repeatable)
    .option('--diff', 'print a patch for `git apply`, and write nothing')
    .action(async (paths: string[], flags: FixFlags) => exit(await (await import('./fix.ts')).runFix(paths, flags)));

  addOutputFlags(program.command('explain').description('describe one change, or list them all'), ['text', 'json'])
    .argument('[id]', 'as shown in brackets in a finding')
    .action(async (id: string | undefined, flags: CheckFlags) =>
      exit((await import('./explain.ts')).runExplain(id, flags)),
    );
  return program;
}

export async function run(args: string[], version: string): Promise<number> {
  let code: number = EXIT.ok;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early; the exit code should still be the verdict.
    if (error.code === 'EPIPE') return;
    process.stderr.write(`error: cannot write the output: ${error.message}\n`);
    process.exit(EXIT.usage);
  });
  try {
    await createProgram(version, (result) => {
      code = result;
    }).parseAsync(args, { from: 'user' });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.usage;
    if (error instanceof UsageError) process.stderr.write(`error: ${visible(error.message)}\n`);
    else
      process.stderr.write(
        `seaworthy crashed, which is a bug in it:\n${error instanceof Error ? error.stack : error}\n`,
      );
    return EXIT.usage;
  }
}
