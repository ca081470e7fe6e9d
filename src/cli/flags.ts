import { type Command, Option } from 'commander';
import type { FormatName } from '../formats/index.ts';
import type { ColourMode } from './colour.ts';
import type { Threshold } from './exit-code.ts';

export interface CheckFlags extends Threshold {
  from?: string[];
  to?: string[];
  exclude?: string[];
  format: FormatName;
  color: ColourMode;
  all?: boolean;
}

export interface FixFlags extends CheckFlags {
  unsafe?: boolean;
  only?: string[];
  diff?: boolean;
}

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function addOutputFlags(command: Command, formats: FormatName[]): Command {
  return command
    .addOption(new Option('-o, --format <name>', 'how to print the result').choices(formats).default('text'))
    .addOption(new Option('--color <when>', 'when to use colour').choices(['auto', 'always', 'never']).default('auto'));
}

export function addCheckFlags(command: Command): Command {
  command
    .argument('<paths...>', 'files and folders, or - for standard input')
    .option(
      '--from <version>',
      "today's version, such as 1.25 or v1.25.3-eks-1 (default: the release before --to)",
      repeatable,
    )
    .option('--to <version>', 'the target, in the same forms (default: the newest known release)', repeatable)
    .option('--exclude <pattern>', 'leave out paths, written as in .gitignore; may be repeated', repeatable)
    .addOption(
      new Option('--fail-on <severity>', 'the least severity that exits 1')
        .choices(['error', 'warning', 'info', 'never'])
        .default('error'),
    )
    .option('--allow-gaps', 'exit 0 even if some input could not be read')
    .option('--all', 'list every place, and unfold notes and earlier deprecations');
  return addOutputFlags(command, ['text', 'short', 'json']);
}
