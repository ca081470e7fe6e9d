import { type Command, InvalidArgumentError, Option } from 'commander';
import { FORMAT_NAMES } from '../formats/options.ts';
import type { Shard } from '../model/ledger.ts';
import { parseDuration } from '../model/time.ts';
import type { ColourMode } from './colour.ts';
import type { Threshold } from './exit-code.ts';

interface OutputFlags {
  format: string;
  report?: { format: string; file: string }[];
  color: ColourMode;
}

interface ConnectionFlags {
  kubeconfig?: string;
  context?: string[];
  namespace?: string[];
  requestTimeout?: number;
}

export interface CheckFlags extends Threshold, OutputFlags, ConnectionFlags {
  from?: string[];
  to?: string[];
  exclude?: string[];
  crds?: string[];
  knowledge?: string[];
  config?: string | false;
  baseline?: string;
  writeBaseline?: string;
  shard?: Shard;
  all?: boolean;
  values?: string[];
  set?: string[];
  apiVersions?: string[];
  since?: string;
  user?: string[];
  cluster?: boolean;
  allContexts?: boolean;
}

export interface FixFlags extends CheckFlags {
  unsafe?: boolean;
  only?: string[];
  diff?: boolean;
}

export interface RehearseFlags extends CheckFlags {
  binaries?: string[];
  install?: boolean;
  fixed?: boolean;
  unsafe?: boolean;
}

export interface ChangesFlags extends CheckFlags {
  component?: string[];
  input?: string[];
}

export interface RepairFlags extends OutputFlags, ConnectionFlags {
  apply?: boolean;
  backup?: string;
  allRevisions?: boolean;
}

export interface RbacFlags {
  name: string;
  namespace?: string[];
  helm?: boolean;
  apiGroup?: string[];
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function seconds(text: string): number {
  const amount = parseDuration(text) ?? Number(text);
  if (!(amount > 0)) throw new InvalidArgumentError('Write it as 30s or 2m.');
  return amount;
}

export function shard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!index) throw new InvalidArgumentError('Write it as 2/5, counting from 1.');
  return { index: Number(index), count: Number(count) };
}

/** Adds one group of flags to a command. */
export type Flags = (command: Command) => void;

export const output =
  (formats: readonly string[]): Flags =>
  (command) =>
    command
      .addOption(new Option('-o, --format <name>', 'how to print the result').choices(formats).default('text'))
      .addOption(
        new Option('--color <when>', 'when to use colour').choices(['auto', 'always', 'never']).default('auto'),
      );

export const reports =
  (formats: readonly string[] = FORMAT_NAMES): Flags =>
  (command) => {
    const parse = (text: string, earlier: OutputFlags['report'] = []): OutputFlags['report'] => {
      const [, format = '', file] = /^([^=]*)=(.+)$/s.exec(text) ?? [];
      if (!file || !formats.includes(format))
        throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${formats.join(', ')}.`);
      return [...earlier, { format, file }];
    };
    output(formats)(command);
    command.option('--report <format=file>', 'also write the result to a file; may be repeated', parse);
  };

export const knowledge: Flags = (command) =>
  command.option('--knowledge <folder>', 'a product of your own; may be repeated', repeatable);

export const config: Flags = (command) => {
  knowledge(command);
  command
    .option('--config <file>', 'default: the nearest seaworthy.yaml upwards')
    .option('--no-config', 'read no such file');
};

export const versions: Flags = (command) => {
  command
    .option(
      '--from <version>',
      "today's version, such as 1.25, v1.25.3-eks-1 or fission@1.24; may be repeated (default: the release before --to)",
      repeatable,
    )
    .option('--to <version>', 'the target, in the same forms (default: the newest known release)', repeatable);
  config(command);
};

export const gaps: Flags = (command) =>
  command
    .option('--allow-gaps', 'exit 0 even if some input could not be read')
    .option('--all', 'list every place, and unfold notes and earlier deprecations');

export const inputs: Flags = (command) => {
  versions(command);
  command.option('--exclude <pattern>', 'leave out paths, written as in .gitignore; may be repeated', repeatable);
  gaps(command);
};

export const threshold: Flags = (command) =>
  command.addOption(
    new Option('--fail-on <severity>', 'the least severity that exits 1')
      .choices(['error', 'warning', 'info', 'never'])
      .default('error'),
  );

export const baseline: Flags = (command) =>
  command.option('--baseline <file>', 'leave out the findings that this file accepts');

export const crds: Flags = (command) =>
  command.option(
    '--crds <path>',
    'check custom resources against the CRDs in a file, folder or chart; may be repeated',
    repeatable,
  );

export const charts: Flags = (command) =>
  command
    .optionsGroup('Charts (each may be repeated):')
    .option('-f, --values <file>', 'a file of values for Helm', repeatable)
    .option('--set <key=value>', 'a value for Helm', repeatable)
    .option('--api-versions <api>', 'an API that the cluster serves beside the built-in ones', repeatable);

export const logs: Flags = (command) =>
  command
    .optionsGroup('Audit logs:')
    .option('--since <time>', 'count only requests from a UTC date or time on, or of an age such as 36h')
    .option('--user <name>', 'count only the requests of this user; may be repeated', repeatable);

export function connectionOptions(repeats: string): Option[] {
  return [
    new Option('--kubeconfig <file>', 'default: KUBECONFIG, or ~/.kube/config'),
    new Option('--context <name>', `default: the current one${repeats}`).argParser(repeatable),
    new Option('--request-timeout <time>', 'how long to wait for each answer (default: 60s)').argParser(seconds),
  ];
}

/** Naming a cluster in any way means that it should be checked. */
export const clusters: Flags = (command) => {
  command
    .optionsGroup('Clusters:')
    .option('--cluster', 'check a live cluster, read-only; --to defaults to its next release');
  const options = [
    ...connectionOptions('; may be repeated'),
    new Option('--all-contexts', 'check every context of the kubeconfig').conflicts('context'),
    new Option('-n, --namespace <name>', 'default: all; may be repeated').argParser(repeatable),
    new Option('-A, --all-namespaces', 'the same as --cluster').conflicts('namespace'),
  ];
  for (const option of options)
    command.addOption(/context|kubeconfig|-A/.test(option.flags) ? option.implies({ cluster: true }) : option);
};
