import { Command, CommanderError, Option } from 'commander';
import { visible } from '../formats/terminal.ts';
import { UsageError } from '../model/errors.ts';
import { INPUT_KINDS } from '../model/release-notes.ts';
import { EXIT } from './exit-code.ts';
import * as flags from './flags.ts';

const PATHS = 'files, folders, charts and archives, or - for standard input';
const { repeatable } = flags;

const footer = (name: string): string => `
Examples:
  ${name} check deploy/ --from 1.24 --to 1.25
  ${name} fix deploy/ --from 1.24 --to 1.25 --diff
  ${name} plan deploy/ --from 1.21 --to 1.25
  ${name} check --cluster
  ${name} callers audit.log --to 1.25

Exit codes: 0 ready, 1 findings, 2 wrong usage or a crash, 3 some input could not be read.`;

/** Each command loads its own code, so that `--help` and mistakes are answered at once. */
export function createProgram(name: string, version: string, exit: (code: number) => void): Command {
  const program = new Command(name)
    .description('Tells what a Kubernetes upgrade will break, and fixes it without changing what it does.')
    .version(version)
    .addHelpText('after', footer(name))
    .exitOverride();

  function define<Args extends unknown[]>(
    command: Command,
    groups: flags.Flags[],
    load: () => Promise<(...args: Args) => number | Promise<number>>,
  ): void {
    for (const add of groups) add(command);
    command.action(async (...args) => exit(await (await load())(...(args as Args))));
  }
  const command = (word: string, description: string): Command => program.command(word).description(description);

  define(
    command('check', 'report what the upgrade breaks')
      .argument('[paths...]', PATHS)
      .option('--write-baseline <file>', 'accept all that is found now')
      .option('--shard <i/n>', 'check one part of the input, for `merge`', flags.shard),
    [
      flags.inputs,
      flags.crds,
      flags.threshold,
      flags.baseline,
      flags.reports(),
      flags.charts,
      flags.clusters,
      flags.logs,
    ],
    async () => (await import('./check.ts')).runCheck,
  );
  define(
    command('fix', 'rewrite files in place, or standard input to standard output')
      .argument('[paths...]', PATHS)
      .option('--unsafe', 'also apply fixes that assume something, and say what')
      .option('--only <id>', 'fix only this change; may be repeated', repeatable)
      .option('--diff', 'print a patch for `git apply`, and write nothing'),
    [flags.inputs, flags.crds, flags.threshold, flags.baseline, flags.reports(), flags.charts],
    async () => (await import('./fix.ts')).runFix,
  );
  define(
    command('plan', 'write the runbook, one release at a time').argument('[paths...]', PATHS),
    [
      flags.inputs,
      flags.crds,
      flags.reports(['text', 'markdown', 'html', 'json']),
      flags.charts,
      flags.clusters,
      flags.logs,
    ],
    async () => (await import('./plan.ts')).runPlan,
  );
  define(
    command('rehearse', 'also send every object to a throwaway API server of the target release')
      .argument('[paths...]', PATHS)
      .option('--binaries <folder>', 'where kube-apiserver and etcd are; may be repeated', repeatable)
      .option('--install', 'get them from conda-forge with micromamba')
      .option('--fixed', 'send each object as `fix` would leave it')
      .addOption(new Option('--unsafe', 'as `fix --unsafe` would leave it').implies({ fixed: true })),
    [flags.inputs, flags.crds, flags.threshold, flags.baseline, flags.reports(), flags.charts],
    async () => (await import('./rehearse.ts')).runRehearse,
  );
  define(
    command('callers', 'tell from audit logs who calls APIs that the upgrade removes').argument(
      '<paths...>',
      'logs, folders and archives, or - for standard input',
    ),
    [flags.inputs, flags.threshold, flags.output(['text', 'json']), flags.logs],
    async () => (await import('./callers.ts')).runCallers,
  );
  define(
    command('changes', 'print the release notes of a span, with what breaks first')
      .option('--component <name>', 'only this program or product, or `api`; may be repeated', repeatable)
      .option('--input <kind>', `only what shows in ${INPUT_KINDS.join(', ')}; may be repeated`, repeatable),
    [flags.versions, flags.reports(['text', 'markdown', 'json'])],
    async () => (await import('./changes.ts')).runChanges,
  );
  define(
    command('merge', 'join the shards of one check, or whole reports into a view of a fleet').argument(
      '<reports...>',
      'files written by `check -o json`',
    ),
    [flags.config, flags.gaps, flags.threshold, flags.baseline, flags.reports()],
    async () => (await import('./merge.ts')).runMerge,
  );
  define(
    command('repair-release', 'mend a Helm release that holds APIs which its cluster no longer serves')
      .argument('<name>', 'as `helm list` shows it')
      .option('-n, --namespace <name>', "default: the context's", repeatable)
      .option('--apply', 'save a backup and write to the cluster; without it this is a dry run')
      .option('--backup <file>', 'where to save it (default: a new file in the working folder)')
      .option('--all-revisions', 'also mend the revisions that only a rollback would use'),
    [(own) => flags.connectionOptions('').map((option) => own.addOption(option)), flags.output(['text', 'json'])],
    async () => (await import('./repair-release.ts')).runRepair,
  );
  define(
    command('rbac', 'print the least role that `check --cluster` needs')
      .option('--name <name>', 'of the role', 'seaworthy')
      .option('-n, --namespace <name>', 'print a Role for this namespace; may be repeated', repeatable)
      .option('--helm', "also read Helm's releases, which takes `list` on Secrets")
      .option('--api-group <group>', 'also read the custom resources of this group; may be repeated', repeatable),
    [],
    async () => (await import('./rbac.ts')).runRbac,
  );
  define(
    command('explain', 'describe one change, or list them all').argument('[id]', 'as shown in brackets in a finding'),
    [flags.knowledge, flags.output(['text', 'json'])],
    async () => (await import('./explain.ts')).runExplain,
  );
  return program;
}

/** `script` is the path that the program was started by. */
export async function run([script = '', ...args]: string[], version: string): Promise<number> {
  let code: number = EXIT.ok;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave early; the exit code should still be the verdict.
    if (error.code === 'EPIPE') return;
    process.stderr.write(`error: cannot write the output: ${error.message}\n`);
    process.exit(EXIT.usage);
  });
  try {
    const name = /kubectl-seaworthy[^/\\]*$/.test(script) ? 'kubectl seaworthy' : 'seaworthy';
    await createProgram(name, version, (result) => {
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
