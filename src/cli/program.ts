import { Command, CommanderError } from 'commander';
import { visible } from '../formats/terminal.ts';
import { UsageError } from '../model/errors.ts';
import { EXIT } from './exit-code.ts';
import {
  addChartFlags,
  addClusterFlags,
  addLogFlags,
  addOutputFlags,
  addVerdictFlags,
  type CheckFlags,
  connectionOptions,
  type FixFlags,
  KNOWLEDGE,
  type RbacFlags,
  type RepairFlags,
  repeatable,
} from './flags.ts';

const PATHS = 'files, folders, charts and archives, or - for standard input';

const FOOTER = `
Examples:
  seaworthy check deploy/ --from 1.24 --to 1.25
  seaworthy fix deploy/ --from 1.24 --to 1.25 --diff
  seaworthy check --cluster
  seaworthy callers audit.log --to 1.25

Exit codes: 0 ready, 1 findings, 2 wrong usage or a crash, 3 some input could not be read.`;

/** Each command loads its own code, so that `--help` and mistakes are answered at once. */
function createProgram(version: string, exit: (code: number) => void): Command {
  const program = new Command('seaworthy')
    .description('Tells what a Kubernetes upgrade will break, and fixes it without changing what it does.')
    .version(version)
    .addHelpText('after', FOOTER)
    .exitOverride();

  const check = program.command('check').description('report what the upgrade breaks');
  addLogFlags(
    addClusterFlags(
      addChartFlags(
        addVerdictFlags(
          check
            .argument('[paths...]', PATHS)
            .option(
              '--crds <path>',
              'check custom resources against the CRDs in a file, folder or chart; may be repeated',
              repeatable,
            ),
        ),
      ),
    ),
  ).action(async (paths: string[], flags: CheckFlags) =>
    exit(await (await import('./check.ts')).runCheck(paths, flags)),
  );

  const fix = program
    .command('fix')
    .description('rewrite manifests in place, or standard input to standard output')
    .argument('<paths...>', PATHS)
    .option('--unsafe', 'also apply fixes that assume something, and say what')
    .option('--only <id>', 'fix only this change; may be repeated', repeatable)
    .option('--diff', 'print a patch for `git apply`, and write nothing');
  addChartFlags(addVerdictFlags(fix)).action(async (paths: string[], flags: FixFlags) =>
    exit(await (await import('./fix.ts')).runFix(paths, flags)),
  );

  const callers = program
    .command('callers')
    .description('tell from audit logs who calls APIs that the upgrade removes');
  addLogFlags(
    addVerdictFlags(callers.argument('<paths...>', 'logs, folders and archives, or - for standard input'), [
      'text',
      'json',
    ]),
  ).action(async (paths: string[], flags: CheckFlags) =>
    exit(await (await import('./callers.ts')).runCallers(paths, flags)),
  );

  const repair = program
    .command('repair-release')
    .description('mend a Helm release that holds APIs which its cluster no longer serves')
    .argument('<name>', 'as `helm list` shows it')
    .option('-n, --namespace <name>', "default: the context's", repeatable)
    .option('--apply', 'save a backup and write to the cluster; without it this is a dry run')
    .option('--backup <file>', 'where to save it (default: a new file in the working folder)')
    .option('--all-revisions', 'also mend the revisions that only a rollback would use');
  for (const option of connectionOptions('')) repair.addOption(option);
  addOutputFlags(repair, ['text', 'json']).action(async (name: string, flags: RepairFlags) =>
    exit(await (await import('./repair-release.ts')).runRepair(name, flags)),
  );

  program
    .command('rbac')
    .description('print the least role that `check --cluster` needs')
    .option('--name <name>', 'of the role', 'seaworthy')
    .option('-n, --namespace <name>', 'print a Role for this namespace; may be repeated', repeatable)
    .option('--helm', "also read Helm's releases, which takes `list` on Secrets")
    .option('--api-group <group>', 'also read the custom resources of this group; may be repeated', repeatable)
    .action(async (flags: RbacFlags) => exit((await import('./rbac.ts')).runRbac(flags)));

  addOutputFlags(program.command('explain').description('describe one change, or list them all'), ['text', 'json'])
    .option(...KNOWLEDGE)
    .argument('[id]', 'as shown in brackets in a finding')
    .action(async (id: string | undefined, flags: CheckFlags) =>
      exit(await (await import('./explain.ts')).runExplain(id, flags)),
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
