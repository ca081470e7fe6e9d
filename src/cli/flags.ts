import { type Command, InvalidArgumentError, Option } from 'commander';
import type { FormatName } from '../formats/index.ts';
import { parseDuration } from '../model/time.ts';
import type { ColourMode } from './colour.ts';
import type { Threshold } from './exit-code.ts';

interface OutputFlags {
  format: FormatName;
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

export const KNOWLEDGE = ['--knowledge <folder>', 'a product of your own; may be repeated', repeatable] as const;

function seconds(text: string): number {
  const amount = parseDuration(text) ?? Number(text);
  if (!(amount > 0)) throw new InvalidArgumentError('Write it as 30s or 2m.');
  return amount;
}

export function addOutputFlags(command: Command, formats: FormatName[]): Command {
  return command
    .addOption(new Option('-o, --format <name>', 'how to print the result').choices(formats).default('text'))
    .addOption(new Option('--color <when>', 'when to use colour').choices(['auto', 'always', 'never']).default('auto'));
}

export function addVerdictFlags(command: Command, formats: FormatName[] = ['text', 'short', 'json']): Command {
  command
    .option(
      '--from <version>',
      "today's version, such as 1.25, v1.25.3-eks-1 or fission@1.24; may be repeated (default: the release before --to)",
      repeatable,
    )
    .option('--to <version>', 'the target, in the same forms (default: the newest known release)', repeatable)
    .option('--exclude <pattern>', 'leave out paths, written as in .gitignore; may be repeated', repeatable)
    .option(...KNOWLEDGE)
    .addOption(
      new Option('--fail-on <severity>', 'the least severity that exits 1')
        .choices(['error', 'warning', 'info', 'never'])
        .default('error'),
    )
    .option('--allow-gaps', 'exit 0 even if some input could not be read')
    .option('--all', 'list every place, and unfold notes and earlier deprecations');
  return addOutputFlags(command, formats);
}

export function addChartFlags(command: Command): Command {
  return command
    .optionsGroup('Charts (each may be repeated):')
    .option('-f, --values <file>', 'a file of values for Helm', repeatable)
    .option('--set <key=value>', 'a value for Helm', repeatable)
    .option('--api-versions <api>', 'an API that the cluster serves beside the built-in ones', repeatable);
}

export function addLogFlags(command: Command): Command {
  return command
    .optionsGroup('Audit logs:')
    .option('--since <time>', 'count only requests from a UTC date or time on, or of an age such as 36h')
    .option('--user <name>', 'count only the requests of this user; may be repeated', repeatable);
}

export function connectionOptions(repeats: string): Option[] {
  return [
    new Option('--kubeconfig <file>', 'default: KUBECONFIG, or ~/.kube/config'),
    new Option('--context <name>', `default: the current one${repeats}`).argParser(repeatable),
    new Option('--request-timeout <time>', 'how long to wait for each answer (default: 60s)').argParser(seconds),
  ];
}

/** Naming a cluster in any way means that it should be checked. */
export function addClusterFlags(command: Command): Command {
  command
    .optionsGroup('Clusters:')
    .option('--cluster', 'check a live cluster, read-only; --to defaults to its next release');
  const options = [
    ...connectionOptions('; may be repeated'),
    new Option('--all-contexts', 'check every context of the kubeconfig').conflicts('context'),
    new Option('-n, --namespace <name>', 'default: all; may be repeated').argParser(repeatable),
  ];
  for (const option of options) {
    command.addOption(/context|kubeconfig/.test(option.flags) ? option.implies({ cluster: true }) : option);
  }
  return command;
}
