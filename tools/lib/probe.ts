import { execFile } from 'node:child_process';
import { availableParallelism, devNull, tmpdir } from 'node:os';
import pLimit from 'p-limit';

const limit = pLimit(availableParallelism() + 1);
/** One of these suits every type of flag. */
const SAMPLES = ['1', '1s', '127.0.0.1', 'a=1', '1-2', '', '127.0.0.1:1'];

/** All that a program prints. Callers always pass something that stops it before it does any work. */
export function outputOf([program = '', ...args]: readonly string[]): Promise<string> {
  const options = { cwd: tmpdir(), env: { KUBECONFIG: devNull, HOME: devNull }, timeout: 60_000, maxBuffer: 2 ** 26 };
  return limit(
    () =>
      new Promise<string>((done, fail) => {
        execFile(program, args, options, (error, stdout, stderr) =>
          typeof error?.code === 'string' || error?.killed
            ? fail(error)
            : done((stdout + stderr).replaceAll('\\"', '"')),
        ).stdin?.end();
      }),
  );
}

export interface FlagAnswer {
  isAccepted: boolean;
  /** What it prints of a deprecated flag. */
  notice?: string | undefined;
}

/** The parser reads every argument before it honours `--help`, so this also finds flags that the help hides. */
export async function askAboutFlag(command: readonly string[], name: string): Promise<FlagAnswer> {
  for (const sample of SAMPLES) {
    const output = await outputOf([...command, '--help', `--${name}=${sample}`]);
    if (output.includes('unknown flag: --')) return { isAccepted: false };
    if (/invalid argument ".*" for "/.test(output)) continue;
    return { isAccepted: true, notice: /Flag --\S+ has been deprecated, (.*)/.exec(output)?.[1] };
  }
  return { isAccepted: true };
}

/** A global flag is asked of a subcommand that has few of its own. */
export function commandLine(folder: string, program: string, command: string): string[] {
  const words = command === '' && /^kube(?:ctl|adm)$/.test(program) ? ['version'] : command.split(' ').filter(Boolean);
  return [`${folder}/${program}`, ...words];
}
