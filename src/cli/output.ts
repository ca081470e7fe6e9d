import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { explainerFor } from '../api/explain.ts';
import type { CheckOptions } from '../api/options.ts';
import { FORMATS } from '../formats/index.ts';
import type { FormatOptions, ReportOptions } from '../formats/options.ts';
import { plain } from '../formats/terminal.ts';
import { lazy, remembered } from '../model/collections.ts';
import { causeOf, UsageError } from '../model/errors.ts';
import type { Report } from '../model/report.ts';
import { paintFor } from './colour.ts';
import { fails } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';

export function save(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new UsageError(`cannot write ${file}: ${causeOf(error)}`);
  }
}

/** Writes each `--report`, and returns what `--format` asks for. */
export function render<Result, Options extends FormatOptions>(
  result: Result,
  formats: Readonly<Record<string, (result: Result, options: Options) => string>>,
  { format, report = [], color, all = false }: CheckFlags,
  options: Omit<Options, keyof FormatOptions>,
  stream: NodeJS.WriteStream = process.stdout,
): string {
  const print = (name: string, paint: FormatOptions['paint']): string =>
    formats[name]?.(result, { ...options, paint, all } as Options) ?? '';
  const shown = print(format, paintFor(stream, color));
  try {
    for (const { format: name, file } of report) save(file, print(name, plain));
  } catch (error) {
    // The run may have taken long, or have rewritten files.
    stream.write(shown);
    throw error;
  }
  return shown;
}

function repositoryAbove(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryAbove(dirname(folder));
}

export async function renderReport(
  report: Report,
  flags: CheckFlags,
  options: CheckOptions,
  { stream, previews }: Pick<ReportOptions, 'previews'> & { stream?: NodeJS.WriteStream } = {},
): Promise<string> {
  const root = lazy(() => repositoryAbove(realpathSync('.')) ?? realpathSync('.'));
  const explain = await explainerFor(options);
  const context = {
    version: manifest.version,
    config: options.config,
    previews,
    explain,
    fails: (severity: Report['findings'][number]['severity']) => fails(severity, flags),
    inRepository: remembered((file) =>
      existsSync(file) ? relative(root(), realpathSync(file)).replaceAll(sep, '/') : file,
    ),
  };
  return render<Report, ReportOptions>(report, FORMATS, flags, context, stream);
}
