import { dirname, join, resolve } from 'node:path';
import type { Baseline } from '../engine/baseline.ts';
import type { ConfiguredIgnore } from '../engine/ignores.ts';
import { createHost } from '../host/index.ts';
import type { ChartSettings } from '../model/unit.ts';
import type { CheckOptions } from './options.ts';

/** The caller's options, with what the configuration file and the baseline add. */
export interface Settings extends CheckOptions {
  /** The configuration's folder, from which its patterns and the files in fingerprints start. */
  root?: string;
  excludeFromRoot?: readonly string[];
  ignores?: readonly ConfiguredIgnore[];
  renders?: ChartSettings['renders'];
  accepted?: Baseline;
}

/** The nearest `seaworthy.yaml` upwards. */
export function findConfig(cwd: string): string | undefined {
  const folder = resolve(cwd);
  const found = ['seaworthy.yaml', 'seaworthy.yml']
    .map((name) => join(folder, name))
    .find(createHost(folder, undefined).kindOf);
  return found ?? (dirname(folder) === folder ? undefined : findConfig(dirname(folder)));
}

export async function withConfig<Options extends CheckOptions>(options: Options): Promise<Options & Settings> {
  if (!options.config && !options.baseline) return options;
  const { applyConfig, readBaseline } = await import('./config.ts');
  const host = createHost(resolve(options.cwd ?? '.'), undefined);
  const settings = options.config ? await applyConfig(options, options.config, host) : options;
  return {
    ...options,
    ...settings,
    ...(settings.baseline && { accepted: await readBaseline(settings.baseline, host) }),
  };
}

export { baselineOf } from '../engine/baseline.ts';
