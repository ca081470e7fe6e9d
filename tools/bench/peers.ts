import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { listAt, stringAt } from '../../src/model/value.ts';
import type { Contender } from '../lib/measure.ts';
import { type Baseline, checkOf, compareAll, kubectlLabel, repeatedCorpus, saved, scratch } from './harness.ts';

/** Left to itself kubeconform downloads its schemas. Each of these holds just the definitions that its kind uses. */
function localSchemas(): string {
  const packed = readFileSync('../shared/measured/1.34/openapi-default.json.gz');
  const { definitions } = JSON.parse(gunzipSync(packed).toString());
  for (const root of Object.keys(definitions)) {
    for (const type of listAt(definitions[root], 'x-kubernetes-group-version-kind')) {
      const used = new Set([root]);
      for (const name of used)
        for (const [other] of JSON.stringify(definitions[name]).matchAll(/(?<="#\/definitions\/)[^"]+/g))
          used.add(other);
      const parts = [stringAt(type, 'kind'), stringAt(type, 'group')?.split('.')[0], stringAt(type, 'version')];
      const own = Object.fromEntries([...used].map((name) => [name, definitions[name]]));
      saved(
        `${parts.filter(Boolean).join('-').toLowerCase()}.json`,
        JSON.stringify({ $ref: `#/definitions/${root}`, definitions: own }),
      );
    }
  }
  return join(scratch, '{{ .ResourceKind }}{{ .KindSuffix }}.json');
}

/** The arguments keep each away from any cluster and from the network. */
const PEERS: Record<string, (file: string) => Omit<Contender, 'name'>> = {
  pluto: (file) => ({ command: ['detect', file, '-t', 'k8s=v1.34.0'], exits: [2, 3, 4] }),
  kubeconform: (file) => ({
    command: ['-schema-location', localSchemas(), '-ignore-missing-schemas', file],
    exits: [0, 1],
  }),
  kubent: (file) => ({
    command: ['--cluster=false', '--helm3=false', '--kubeconfig=/dev/null', '-t', '1.34.0', '-f', file],
  }),
};

export function peers(): void {
  const file = repeatedCorpus(10);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = Object.entries(PEERS)
    .filter(([name]) => folders.some((folder) => existsSync(join(folder, name))))
    .map(([name, runOn]): Baseline => {
      const run = runOn(file);
      return [{ ...run, name, command: [name, ...run.command] }, '1.0x'];
    });
  compareAll(checkOf(file), [[kubectlLabel(file), '0.6x'], ...found], 3);
}
