import { messageOf } from '../../model/errors.ts';
import type { ChartRange } from '../../model/evidence.ts';
import { fileGap, unreadable } from '../../model/gaps.ts';
import { inArchive } from '../../model/location.ts';
import type { Gap } from '../../model/report.ts';
import { derive, NO_OBJECT, type Reading, type Source, type Subject } from '../../model/subject.ts';
import type { GatherContext, Mender, Unit } from '../../model/unit.ts';
import { listAt, stringAt, valueAt } from '../../model/value.ts';
import { code, enumerate, shellWord } from '../../model/words.ts';
import { SyntaxProblem } from '../../syntax/syntax-problem.ts';
import { firstDocument, type ManifestDocument } from '../document.ts';
import { kindLine, templateLines } from './alignment.ts';
import type { ChartFiles } from './chart-files.ts';
import { mendTemplates } from './mend.ts';
import { type Rendered, Renderer, type Rendering } from './render.ts';
import { RenderedDocument, type Template } from './rendered.ts';

const DORMANT = { atMost: 'info', because: 'With these values the template renders nothing.' } as const;

export class Chart implements Unit {
  private readonly renderer: Renderer;
  /** New text of the templates that were fixed, by path. */
  private readonly changed = new Map<string, string>();
  private unproven: string[] = [];

  constructor(
    private readonly files: ChartFiles,
    private readonly context: GatherContext,
  ) {
    this.renderer = new Renderer(files, context);
  }

  private async source(path: string): Promise<Source> {
    const text = this.changed.get(path) ?? (await this.files.text(path)) ?? '';
    return { ...this.files.placeOf(path), text, named: false };
  }

  private gap(reason: string, remedy: string, blocking: boolean): Gap {
    const { name, archive } = this.files.placeOf('Chart.yaml');
    return fileGap(archive ?? name, { reason, remedy, blocking });
  }

  /** Helm names a dependency by its alias, whatever folder or archive holds it. */
  private async dependencyPlace(path: string): Promise<Pick<Source, 'name' | 'archive'>> {
    const [, alias] = path.split('/');
    const lists = await Promise.all(['Chart.yaml', 'requirements.yaml'].map((name) => this.source(name)));
    const declared = lists.flatMap((source) => listAt(firstDocument(source, this.context).value, 'dependencies'));
    const name =
      stringAt(
        declared.find((one) => valueAt(one, 'alias') === alias),
        'name',
      ) ?? alias;
    const held = this.files.under('charts');
    const unpacked = path.replace(`/${alias}/`, `/${name}/`);
    if (held.includes(unpacked) || this.files.isPacked) return this.files.placeOf(unpacked);
    const archive = held.find((one) => one.replace(/-v?\d+\.\d.*\.tgz$/, '') === `charts/${name}`) ?? 'Chart.yaml';
    return { name: path.slice('charts/'.length), archive: this.files.placeOf(archive).name };
  }

  private lockOf(path: string): string | undefined {
    if (path.startsWith('charts/')) return `it is in the dependency ${code(path.split('/')[1])}, so upgrade that`;
    if (this.files.isPacked) return 'the chart is packed, so upgrade it, or unpack it and fix that';
    return this.unproven.includes(path) ? 'a fresh render of the edited template did not give this change' : undefined;
  }

  private async template(path: string): Promise<Template> {
    const { text, name, archive } = await this.source(path);
    let lines: ReturnType<Template['lines']> | undefined;
    const place = text === '' && path.startsWith('charts/') ? await this.dependencyPlace(path) : { name, archive };
    return { ...place, path, lines: () => (lines ??= templateLines(text)), locked: this.lockOf(path) };
  }

  private async *documents({ documents }: Rendered): AsyncIterable<RenderedDocument | Gap> {
    const templates = new Map<string, Template>();
    const printed = new Map<string, number>();
    for (const { template: path, text } of documents) {
      // These are plain files, and are read as such.
      if (path.startsWith('crds/') && !this.files.isPacked) continue;
      const template = templates.get(path) ?? (await this.template(path));
      templates.set(path, template);
      const { name, archive } = template;
      if (this.context.isExcluded(archive ?? name)) continue;
      const twins = `${path} ${kindLine(text)}`;
      const ordinal = printed.get(twins) ?? 0;
      printed.set(twins, ordinal + 1);
      try {
        yield new RenderedDocument(template, text, ordinal, this.context);
      } catch (error) {
        if (!(error instanceof SyntaxProblem)) throw error;
        const gap = unreadable(name, `what it renders cannot be read as YAML: ${error.message}`);
        yield { ...gap, location: inArchive(archive, { file: name }) };
      }
    }
  }

  async mend(mender: Mender): Promise<void> {
    try {
      const rendering = await this.renderer.render(this.changed);
      if (!('documents' in rendering)) return;
      const documents: RenderedDocument[] = [];
      for await (const one of this.documents(rendering)) if (one instanceof RenderedDocument) documents.push(one);
      const { files, renderer, changed } = this;
      this.unproven = await mendTemplates(documents, { files, renderer, changed }, mender);
    } catch (error) {
      // `read` meets the same file, and reports it.
      if (error instanceof TypeError) throw error;
    }
  }

  /** What the literal lines of templates prove. */
  private async *literals(paths: readonly string[], doubt?: Subject['doubt']): AsyncIterable<Reading> {
    for (const path of paths) {
      for (const { subjects } of this.context.readText({ ...(await this.source(path)), role: 'chart-template' })) {
        yield { subjects: subjects.map((subject) => ({ ...subject, doubt })), gaps: [] };
      }
    }
  }

  private obstacles(rendering: Rendering): Gap[] {
    const chart = shellWord(this.files.name);
    const gaps: Gap[] = [];
    const literal = 'so only the literal lines of its templates were read';
    if (rendering.missing.length > 0) {
      const reason = `it needs ${enumerate(rendering.missing.map(code))}, which \`charts/\` does not hold`;
      gaps.push(this.gap(reason, `run \`helm dependency build ${chart}\``, true));
    } else if ('failure' in rendering) {
      const remedy = `give it the values it needs with --values or --set; \`helm template ${chart}\` shows the whole error`;
      gaps.push(this.gap(`Helm cannot render it, ${literal}: ${rendering.failure}`, remedy, true));
    }
    if ('isHelmMissing' in rendering) {
      const remedy = 'install Helm 3 or 4 (https://helm.sh/docs/intro/install/), as with `brew install helm`';
      gaps.push(this.gap(`it is a Helm chart and \`helm\` is not on PATH, ${literal}`, remedy, true));
    }
    const hasSubcharts =
      'documents' in rendering && rendering.documents.some((one) => one.template.startsWith('charts/'));
    if (
      'probe' in rendering &&
      (rendering.probe.kind !== 'Probe' || (hasSubcharts && !rendering.probe.reachesSubcharts))
    ) {
      const reason = "it was rendered with Helm's own list of APIs, not the target's";
      gaps.push(this.gap(reason, 'upgrade Helm, and see that .helmignore does not hide all of `templates/`', true));
    }
    return gaps;
  }

  private declaration(document: ManifestDocument, { probe }: Rendered): Subject {
    const { exactTarget, target } = this.context;
    const value: ChartRange = {
      range: String(valueAt(document.value, 'kubeVersion') ?? ''),
      version: exactTarget ?? target,
      isAllowed: probe[exactTarget ? 'allowsPatch' : 'allowsSomePatch'] !== false,
      isAllowedWithSuffix: !exactTarget || probe.allowsVersion !== false,
    };
    const name = `chart ${stringAt(document.value, 'name')}`;
    return derive({ keys: ['helm-chart'], value, name, object: NO_OBJECT, document, path: ['kubeVersion'] });
  }

  private async *readChart(): AsyncIterable<Reading> {
    const declared = firstDocument(await this.source('Chart.yaml'), this.context);
    if (stringAt(declared.value, 'type') === 'library') {
      const remedy = 'check the charts that use it';
      yield { subjects: [], gaps: [this.gap('it is a library chart, which renders nothing itself', remedy, false)] };
      return;
    }
    const rendering = await this.renderer.render(this.changed);
    yield { subjects: [], gaps: this.obstacles(rendering) };
    const templates = this.files
      .under('templates')
      .filter((path) => !/\/_[^/]*$|\.txt$/.test(path) && !this.context.isExcluded(this.files.placeOf(path).name));
    if (!('documents' in rendering)) {
      yield* this.literals([...templates, ...(this.files.isPacked ? this.files.under('crds') : [])]);
      return;
    }
    yield { subjects: [this.declaration(declared, rendering)], gaps: [] };
    for await (const one of this.documents(rendering)) {
      yield one instanceof RenderedDocument ? one.read() : { subjects: [], gaps: [one] };
    }
    const used = new Set(rendering.documents.map(({ template }) => template));
    const dormant = templates.filter((path) => !used.has(path) && /\.ya?ml$/.test(path));
    if (dormant.length === 0) return;
    yield* this.literals(dormant, DORMANT);
    const what = enumerate(
      dormant.map((path) => path.slice('templates/'.length)),
      3,
    );
    const gap = this.gap(
      'some templates render nothing with these values',
      'give the values that you deploy with, by --values and --set',
      false,
    );
    yield { subjects: [], gaps: [{ ...gap, what: `${what} in ${this.files.name}` }] };
  }

  async *read(): AsyncIterable<Reading> {
    try {
      yield* this.readChart();
    } catch (error) {
      if (error instanceof TypeError) throw error;
      const reason = `a file of the chart cannot be read: ${messageOf(error)}`;
      yield { subjects: [], gaps: [this.gap(reason, 'correct that, or leave it out with --exclude', true)] };
    }
  }
}
