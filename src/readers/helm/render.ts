import { unique } from '../../model/collections.ts';
import type { Output, ScratchEntry } from '../../model/host.ts';
import { walk } from '../../model/select.ts';
import type { ReadContext } from '../../model/unit.ts';
import { type Fields, fieldsAt, listAt, valueAt } from '../../model/value.ts';
import { tryParse } from '../../syntax/parse.ts';
import { documentTexts } from '../../syntax/split.ts';
import { PROBE_PATH, probeTemplate, servedVersions } from './capabilities.ts';
import { type ChartFiles, SCRATCH_CHART } from './chart-files.ts';

export interface Rendered {
  /** Each document, under the path that Helm names. */
  documents: { template: string; text: string }[];
  /** What `probeTemplate` printed. */
  probe: Fields;
}

export type Rendering = (Rendered | { failure: string } | { isHelmMissing: true }) & {
  /** Dependencies that are not in `charts/`, and were left out. */
  missing: string[];
};

function valuesOf(text = ''): Fields {
  const [first = ''] = documentTexts(text);
  // Helm will say what is wrong with one that cannot be read.
  return fieldsAt(tryParse(first), 'value');
}

function split(output: string): Rendered {
  let template = '';
  const all = documentTexts(output).map((text) => {
    const header = /^\r?\n# Source: [^/\n]*\/(.*)\r?\n/.exec(text);
    // A file under `crds/` has one header for all its documents.
    template = header?.[1] ?? template;
    return { template, text: text.slice(header?.[0].length ?? 0) };
  });
  return {
    documents: all.filter((document) => document.template !== PROBE_PATH),
    probe: valuesOf(all.find((document) => document.template === PROBE_PATH)?.text),
  };
}

/** Renders one chart as a cluster of the target release would. */
export class Renderer {
  private missing: string[] = [];
  // A schema may refer to others on the network. Helm has the flag from 3.16.
  private schemaFlags = ['--skip-schema-validation'];

  constructor(
    private readonly files: ChartFiles,
    private readonly context: ReadContext,
  ) {}

  /** Helm would stop at `kubeVersion` or a missing dependency, and hide what else is wrong. */
  private async declarations(): Promise<{ entries: ScratchEntry[]; range: string }> {
    const entries: ScratchEntry[] = [];
    let range = '';
    for (const name of ['Chart.yaml', 'requirements.yaml']) {
      const { kubeVersion, ...fields } = valuesOf(await this.files.text(name));
      const declared = listAt(fields, 'dependencies');
      const dependencies = declared.filter((one) => !this.missing.includes(String(valueAt(one, 'name'))));
      if (!kubeVersion && dependencies.length === declared.length) continue;
      range ||= String(kubeVersion ?? '');
      entries.push({ path: `${SCRATCH_CHART}/${name}`, content: JSON.stringify({ ...fields, dependencies }) });
    }
    return { entries, range };
  }

  private async runHelm(changed: ReadonlyMap<string, string>): Promise<Output | undefined> {
    const { host, catalog, target, exactTarget, charts } = this.context;
    const version = exactTarget ?? `v${target}.0`;
    const apis = unique([...servedVersions(catalog, target), ...charts.apiVersions.flatMap((list) => list.split(','))]);
    const { entries, range } = await this.declarations();
    const written = [...changed, [PROBE_PATH, probeTemplate(version, apis.length, range)] as const];
    const args = [
      ...['template', 'release-name', SCRATCH_CHART, '--include-crds', ...this.schemaFlags],
      `--kube-version=${version}`,
      `--api-versions=${apis.join(',')}`,
      ...charts.values.map((_, index) => `--values=values-${index}.yaml`),
      ...charts.set.map((setting) => `--set=${setting}`),
    ];
    return host.run('helm', args, [
      ...this.files.scratch,
      ...entries,
      ...charts.values.map(({ text }, index) => ({ path: `values-${index}.yaml`, content: text })),
      ...written.map(([path, content]) => ({ path: `${SCRATCH_CHART}/${path}`, content })),
    ]);
  }

  /** Helm's message may quote a value. */
  private async redacted(message: string): Promise<string> {
    const { values, set } = this.context.charts;
    const secrets = set.flatMap((setting) => setting.split(',').map((one) => one.slice(one.indexOf('=') + 1)));
    const collect = (text: string | undefined, isSecret: (key: string) => boolean): void =>
      walk(valuesOf(text), [], (value, path) => {
        if (typeof value !== 'object' && isSecret(path.join('.'))) secrets.push(String(value));
        return true;
      });
    collect(await this.files.text('values.yaml'), (key) => /pass|secret|token|key|cred|cert|auth|url|dsn/i.test(key));
    for (const { text } of values) collect(text, () => true);
    const hidden = secrets.filter((one) => one.length > 3 && !/^(?:true|false)$/.test(one));
    let result = message;
    for (const secret of hidden.sort((a, b) => b.length - a.length)) result = result.replaceAll(secret, '…');
    return result.replace(/values-(\d+)\.yaml/g, (name, index) => values[Number(index)]?.name ?? name);
  }

  /** `changed` holds new text for templates, by path. */
  async render(changed: ReadonlyMap<string, string>): Promise<Rendering> {
    const output = await this.runHelm(changed);
    const { missing } = this;
    if (!output) return { isHelmMissing: true, missing };
    if (output.ok) return { ...split(output.stdout), missing };

    const absent = /missing in charts\/ directory: (.*)/.exec(output.stderr)?.[1]?.trim().split(', ');
    if (absent && missing.length === 0) this.missing = absent;
    else if (this.schemaFlags.some((flag) => output.stderr.includes(`unknown flag: ${flag}`))) this.schemaFlags = [];
    else {
      const error = /^Error: (.*?)(?:\n\s*Use --debug|$(?![\s\S]))/ms.exec(output.stderr)?.[1] ?? output.stderr;
      return { failure: (await this.redacted(error)).trim().replace(/\s+/g, ' ').slice(0, 400), missing };
    }
    return this.render(changed);
  }
}
