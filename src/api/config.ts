import { dirname, relative, resolve, sep } from 'node:path';
import type { Baseline } from '../engine/baseline.ts';
import { baselineFile, configFile } from '../knowledge/config-schema.ts';
import { validated } from '../knowledge/product-files.ts';
import { productNamed } from '../knowledge/upgrade.ts';
import { KUBERNETES } from '../model/change.ts';
import type { Host } from '../model/host.ts';
import { readData, readValues } from './data-file.ts';
import { knowledgeWith } from './knowledge.ts';
import type { CheckOptions } from './options.ts';
import type { Settings } from './settings.ts';

export async function readBaseline(path: string, host: Host): Promise<Baseline> {
  return validated(await readData(path, host), baselineFile);
}

/** The caller's own options win: a list as a whole, and a version for its product. */
export async function applyConfig(options: CheckOptions, path: string, host: Host): Promise<Settings> {
  const root = dirname(host.absolute(path));
  const reached = (name: string): string =>
    relative(host.absolute('.'), resolve(root, name)).replaceAll(sep, '/') || '.';
  const file = reached(host.absolute(path));
  const data = await readData(file, host);
  const config = validated({ ...data, value: data.value ?? {} }, configFile);
  const knowledge = options.knowledge ?? config.knowledge?.map(reached);
  const { products } = await knowledgeWith(knowledge, options.cwd);
  const versions = (given: CheckOptions['to'], configured: typeof config.to, known: string[] = []): string[] => {
    const own = [given ?? []].flat();
    const decided = [...known, ...own.map((text) => productNamed(text, products))];
    const listed =
      typeof configured === 'string' ? [configured] : Object.entries(configured ?? {}).map((entry) => entry.join('@'));
    return [...own, ...listed.filter((text) => !decided.includes(productNamed(text, products)))];
  };
  return {
    ...options,
    root,
    knowledge,
    paths: options.paths?.length || options.cluster ? options.paths : config.paths?.map(reached),
    // A cluster knows its own version.
    from: versions(options.from, config.from, options.cluster ? [KUBERNETES] : []),
    to: versions(options.to, config.to),
    crds: options.crds ?? config.crds?.map(reached),
    baseline: options.baseline ?? (config.baseline && reached(config.baseline)),
    excludeFromRoot: config.exclude,
    ignores: config.ignore?.map(({ severity = 'warning', ...ignore }) => ({
      ...ignore,
      by: 'config',
      severity,
      location: { file },
    })),
    renders: await Promise.all(
      (config.charts ?? []).map(async ({ path: chart, values }) => ({
        chart: resolve(root, chart),
        values: await Promise.all(
          values.map((names) =>
            readValues(
              names.map((name) => valuesPath(name, chart)),
              host,
            ),
          ),
        ),
      })),
    ),
  };

  /** A values file is looked for in its chart first. */
  function valuesPath(name: string, chart: string): string {
    return [reached(resolve(root, chart, name))].find(host.kindOf) ?? reached(name);
  }
}
