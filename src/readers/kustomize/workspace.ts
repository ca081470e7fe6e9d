import { posix } from 'node:path';
import { messageOf } from '../../model/errors.ts';
import { unreadable } from '../../model/gaps.ts';
import type { Gap } from '../../model/report.ts';
import { type Selected, select } from '../../model/select.ts';
import type { Source } from '../../model/subject.ts';
import type { GatherContext } from '../../model/unit.ts';
import type { Path } from '../../model/value.ts';
import { firstDocument, type ManifestDocument } from '../document.ts';

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const INCLUDES = 'resources|bases|components.*';
const PLUGINS = ['generators', 'transformers', 'validators'];
const OTHER_FILES = [
  'crds|configurations|patches|patchesStrategicMerge.*',
  'patches|patchesJson6902|replacements.*.path',
  'openapi.path',
  'configMapGenerator|secretGenerator.*.env',
  'configMapGenerator|secretGenerator.*.files|envs.*',
];

/** What kustomize would fetch or clone. */
const REMOTE = /^(?:[a-z+]+:\/\/|git::|[\w-]+@[\w.-]+[:/]|(?:github|gitlab)\.com[:/]|bitbucket\.org\/)/i;

export interface Kustomization {
  file: string;
  document: ManifestDocument;
  children: Kustomization[];
  /** Files of whole objects. */
  resources: string[];
  /** Every file that a build reads for it, apart from its children's. */
  files: string[];
  /** Entries that need the network or a plugin, and are left out of the build. */
  skipped: Path[];
  /** Whether something that cannot be left out needs the network. */
  needsNetwork: boolean;
}

/** It and all that it includes, each once. */
export function family(root: Kustomization): Kustomization[] {
  const all = new Set([root]);
  for (const one of all) for (const child of one.children) all.add(child);
  return [...all];
}

/** The files of some kustomizations, as they are on disk or as a fix would leave them. */
export class Workspace {
  readonly gaps: Gap[] = [];
  private readonly loaded = new Map<string, Kustomization | undefined>();

  constructor(
    readonly context: GatherContext,
    /** The names of the listed files, by absolute path. */
    private readonly listed: ReadonlyMap<string, string>,
    private readonly texts = new Map<string, string>(),
  ) {}

  with(changed: ReadonlyMap<string, string>): Workspace {
    return new Workspace(this.context, this.listed, new Map([...this.texts, ...changed]));
  }

  /** One name for a file, however it was reached. */
  nameOf(holder: string, path: string): string {
    const name = posix.isAbsolute(path) ? path : posix.join(posix.dirname(holder), path);
    return this.listed.get(this.context.host.absolute(name)) ?? name;
  }

  isListed(name: string): boolean {
    return this.listed.has(this.context.host.absolute(name));
  }

  /** The text, if it has been read. */
  known(name: string): string | undefined {
    return this.texts.get(name);
  }

  /** Empty, with a gap, if it cannot be read. */
  async source(name: string): Promise<Source> {
    try {
      if (!this.texts.has(name)) this.texts.set(name, (await this.context.host.read(name)).text);
    } catch (error) {
      this.gaps.push(unreadable(name, messageOf(error)));
    }
    return { name, text: this.texts.get(name) ?? '', named: false };
  }

  private kindOf(holder: string, path: string): 'file' | 'folder' | 'remote' | undefined {
    return REMOTE.test(path) ? 'remote' : this.context.host.kindOf(this.nameOf(holder, path));
  }

  /** A built-in transformer's settings may name files, beside the kustomization that uses it. */
  private followPlugin(node: Kustomization, text: string): void {
    for (const [, path = ''] of text.matchAll(
      /(?:^|\s)(?:(?:path|env):|-)\s+["']?(?:[\w.-]+=)?([^\s"']+)["']?\s*$/gm,
    )) {
      const kind = this.kindOf(node.file, path);
      if (kind === 'file') node.files.push(this.nameOf(node.file, path));
    }
    // Any address in them might be fetched.
    node.needsNetwork ||= /^\s*(?:path|paths|files|envs?|repo):[^\n]*https?:\/\/|^\s*-\s*\S*https?:\/\//im.test(text);
  }

  private async follow(node: Kustomization, { path, value }: Selected): Promise<void> {
    if (typeof value !== 'string') return;
    const field = String(path[0]);
    const isPlugin = PLUGINS.includes(field);
    if (value.includes('\n')) return isPlugin ? this.followPlugin(node, value) : undefined;
    const reference = path[2] === 'files' ? value.replace(/^[\w.-]+=/, '') : value;
    const [kind, name] = [this.kindOf(node.file, reference), this.nameOf(node.file, reference)];
    if (kind === 'remote') node.skipped.push(path.slice(0, field === 'openapi' ? 1 : 2));
    if (kind === 'folder') {
      const file = FILE_NAMES.map((one) => this.nameOf(`${name}/.`, one)).find((one) => this.context.host.kindOf(one));
      const child = file === undefined ? undefined : await this.load(file);
      if (child) node.children.push(child);
      // What it holds is not known until it is built.
      if (child && isPlugin) {
        for (const one of family(child).flatMap(({ files }) => files))
          this.followPlugin(node, (await this.source(one)).text);
      }
    }
    if (kind !== 'file') return;
    node.files.push(name);
    if (isPlugin) this.followPlugin(node, (await this.source(name)).text);
    else if (field === 'resources' || field === 'bases') node.resources.push(name);
  }

  /** Nothing, with a gap, if it cannot be read. */
  async load(file: string): Promise<Kustomization | undefined> {
    if (this.loaded.has(file)) return this.loaded.get(file);
    this.loaded.set(file, undefined);
    let document: ManifestDocument;
    try {
      document = firstDocument(await this.source(file), this.context);
    } catch (error) {
      this.gaps.push(unreadable(file, `it cannot be read as YAML: ${messageOf(error)}`));
      return undefined;
    }
    const { value } = document;
    const skipped = select(value, 'helmCharts|helmChartInflationGenerator.*').map(({ path }) => path);
    const node: Kustomization = {
      file,
      document,
      children: [],
      resources: [],
      files: [file],
      skipped,
      needsNetwork: false,
    };
    this.loaded.set(file, node);
    for (const entry of select(value, INCLUDES, `${PLUGINS.join('|')}.*`, ...OTHER_FILES))
      await this.follow(node, entry);
    return node;
  }
}
