import { KUBERNETES } from '../../model/change.ts';
import { messageOf } from '../../model/errors.ts';
import { unreadable } from '../../model/gaps.ts';
import { GO_FILE, GO_PINS, type GoPin, type GoPins, type GoSource } from '../../model/go.ts';
import { type Release, releaseIn, type Versions } from '../../model/release.ts';
import type { Gap, Upgrade } from '../../model/report.ts';
import type { Reading, Subject } from '../../model/subject.ts';
import type { GatherContext, Mender, Unit } from '../../model/unit.ts';
import { SourceFile } from '../../syntax/go/file.ts';
import { loadGoParser } from '../../syntax/go/parser.ts';
import { type GoMod, parseGoMod, toolPins } from '../../syntax/go/pins.ts';
import { Lines } from '../../syntax/lines.ts';
import { PlainDocument } from '../plain-document.ts';
import { shippedLibraries } from './libraries.ts';
import { mendModule } from './mend.ts';
import { Module } from './module.ts';

/** Up to this size, every syntax error is worth the fraction of a second that it takes to find. */
const PARSED_WHOLE = 500_000;

const withUnixBreaks = (text: string): string => (text.includes('\r') ? text.replaceAll('\r\n', '\n') : text);

function syntaxGap({ name, text, problem }: SourceFile): Gap[] {
  if (!problem) return [];
  const location = { file: name, ...new Lines(text).position(problem.offset) };
  return [{ ...unreadable(name, `it cannot be read as Go: ${problem.message}`), location }];
}

class ModuleUnit implements Unit {
  readonly upgrade: Upgrade;
  private module: Module | undefined;
  /** The files with CRLF, as they are on disk. Rules and fixes see LF alone. */
  private readonly windowsTexts = new Map<string, string>();

  constructor(
    private readonly root: string | undefined,
    private readonly names: readonly string[],
    private readonly goMod: GoMod & { text: string },
    private readonly context: GatherContext,
    private readonly gaps: Gap[],
  ) {
    this.upgrade = context.upgradeFrom(this.versions());
  }

  private versions(): Versions {
    const releaseOf = (module: string): Release | undefined =>
      releaseIn(this.goMod.pins.find(({ name }) => name === module)?.version);
    // client-go v0.N goes with Kubernetes 1.N.
    const kubernetes = (releaseOf('k8s.io/client-go') ?? releaseOf('k8s.io/api'))?.replace(/^0\./, '1.');
    const found = shippedLibraries(this.context.host).map(({ product, module }) => [product, releaseOf(module)]);
    if (this.context.catalog.releases.includes(kubernetes ?? '')) found.push([KUBERNETES, kubernetes]);
    return Object.fromEntries(found.filter(([, release]) => release && release !== '0.0'));
  }

  private packagePathOf(name: string): string {
    const { host } = this.context;
    const folder = host
      .absolute(name)
      .replaceAll('\\', '/')
      .replace(/\/[^/]*$/, '');
    return (this.goMod.path ?? 'module') + folder.slice(host.absolute(this.root || '.').length);
  }

  private async load(): Promise<Module> {
    const { host } = this.context;
    const parse = await loadGoParser((name) => host.asset(name));
    const files: SourceFile[] = [];
    for (const name of this.names.filter((one) => one.endsWith('.go'))) {
      try {
        const { text } = await host.read(name);
        if (text.includes('\r\n')) this.windowsTexts.set(name, text);
        files.push(new SourceFile(name, withUnixBreaks(text), this.packagePathOf(name), parse));
      } catch (error) {
        this.gaps.push(unreadable(name, messageOf(error)));
      }
    }
    if (files.reduce((sum, { text }) => sum + text.length, 0) <= PARSED_WHOLE)
      for (const file of files) for (const declaration of file.declarations) file.treeOf(declaration, true);
    const requires = new Map(this.goMod.pins.map(({ name, version }) => [name, version]));
    const imported = [...new Set(files.flatMap(({ imports }) => imports.map(({ path }) => `${path}/`)))];
    const libraries = shippedLibraries(host)
      .filter(({ module }) => module !== this.goMod.path && !this.goMod.local.includes(module))
      .filter(({ module }) => requires.has(module) || imported.some((path) => path.startsWith(`${module}/`)))
      .map(({ load }) => load());
    return new Module(files, libraries, requires, this.names.includes(`${this.root}go.mod`));
  }

  private subjectOf(file: SourceFile, module: Module): Subject {
    const isMixed = /(?<!\r)\n/.test(this.windowsTexts.get(file.name) ?? '');
    const locked = file.problem ? 'it is not valid Go' : isMixed ? 'it mixes line endings' : undefined;
    return new PlainDocument({ name: file.name, text: file.text, locked }).subject<GoSource>(GO_FILE, { file, module });
  }

  async mend(mender: Mender): Promise<void> {
    const original = await this.load();
    const { module, fixes, gaps } = mendModule(original, (file, whole) => this.subjectOf(file, whole), mender);
    const changed = original.files.flatMap(({ name, text }, index) => {
      const [after = text, before] = [module.files[index]?.text, this.windowsTexts.get(name)];
      return after === text
        ? []
        : [{ name, before: before ?? text, after: before ? after.replaceAll('\n', '\r\n') : after }];
    });
    this.gaps.push(...gaps);
    this.module = changed.length > 0 && (await mender.save(changed, fixes)) ? module : original;
  }

  private async pinned(module: Module): Promise<Subject[]> {
    if (!module.isWhole) return [];
    const subject = (name: string, text: string, pins: GoPin[]): Subject[] =>
      pins.length > 0 ? [new PlainDocument({ name, text }).subject<GoPins>(GO_PINS, { pins, module })] : [];
    const makefile = `${this.root}Makefile`;
    // Whether it can be read is for the reader of makefiles to say.
    const read = (): Promise<string> =>
      this.context.host.read(makefile).then(
        ({ text }) => text,
        () => '',
      );
    const text = this.context.isExcluded(makefile) ? '' : await read();
    return [
      ...subject(`${this.root}go.mod`, this.goMod.text, this.goMod.pins),
      ...subject(makefile, text, toolPins(text)),
    ];
  }

  async *read(): AsyncIterable<Reading> {
    const module = this.module ?? (await this.load());
    this.module = undefined;
    const written = module.files.filter(({ isGenerated }) => !isGenerated);
    for (const file of written) yield { subjects: [this.subjectOf(file, module)], gaps: [] };
    yield { subjects: await this.pinned(module), gaps: [...this.gaps, ...written.flatMap(syntaxGap)] };
  }
}

/** `root` is the folder of the go.mod, if the files have one. */
export async function openModule(root: string | undefined, names: string[], context: GatherContext): Promise<Unit> {
  const name = `${root}go.mod`;
  let [text, gaps]: [string, Gap[]] = ['', []];
  try {
    if (root !== undefined) ({ text } = await context.host.read(name));
    if (root !== undefined && !parseGoMod(text).path) throw new Error('it names no module');
  } catch (error) {
    gaps = [unreadable(name, messageOf(error))];
  }
  return new ModuleUnit(root, names, { ...parseGoMod(text), text }, context, gaps);
}
