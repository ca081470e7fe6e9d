import { isDeepStrictEqual } from 'node:util';
import type { Attempt, Document, Restriction, Span, Spot, Subject } from '../../model/subject.ts';
import { listAt, type Path, stringAt, valueAt } from '../../model/value.ts';
import { Lines } from '../../syntax/lines.ts';
import { parseDocument } from '../../syntax/parse.ts';
import { ManifestDocument } from '../document.ts';
import { byHand, withEdits } from '../generated.ts';
import { appliedTo, type Patch } from './patches.ts';
import { mirrored, ORIGIN, type Project } from './project.ts';
import type { Workspace } from './workspace.ts';

/** Text that went into a built object. */
interface Layer {
  document: Document;
  base: Path;
  patch?: Patch;
}

/** The same place in a layer, as far as it goes. Patches reorder lists, so an item is known by its name. */
function counterpart(built: unknown, layer: unknown, path: Path): Path {
  const found: (string | number)[] = [];
  for (const [depth, step] of path.entries()) {
    const item = valueAt(built, ...path.slice(0, depth + 1));
    const items = listAt(layer, ...found);
    const isSame = (one: unknown): boolean =>
      isDeepStrictEqual(one, item) ||
      (valueAt(item, 'name') !== undefined && valueAt(one, 'name') === valueAt(item, 'name'));
    const index = items.findIndex(isSame);
    const own = typeof step === 'string' ? step : index >= 0 || valueAt(item, 'name') ? index : step;
    if (valueAt(layer, ...found, own) === undefined) break;
    found.push(own);
  }
  return found;
}

function sourceOf(value: unknown, { objects }: Project, workspace: Workspace): Subject | undefined {
  const origin = stringAt(parseDocument(stringAt(value, 'metadata', 'annotations', ORIGIN) ?? '').value, 'path');
  const name = stringAt(value, 'metadata', 'name') ?? '';
  const alike = objects.filter(
    ({ object, document }) => object.kind === valueAt(value, 'kind') && mirrored(document.file, workspace) === origin,
  );
  const fit = ({ object }: Subject): number => {
    // A name gains prefixes and suffixes, and has its variables filled in.
    const pieces = object.name.split(/\$\([\w.-]+\)/);
    const shared = pieces.every((piece) => name.includes(piece)) ? pieces.join('').length : 0;
    return 2 * shared + Number(object.namespace === valueAt(value, 'metadata', 'namespace'));
  };
  return alike.sort((a, b) => fit(b) - fit(a))[0];
}

export const placeKey = ({ document, object }: Subject): string => `${document.file} ${object.kind} ${object.name}`;

/** One object of kustomize's output, which points at the file or patch that each part came from. */
export class BuiltDocument extends ManifestDocument {
  readonly source: Subject | undefined;
  private readonly layers: Layer[];

  constructor(
    readonly output: string,
    private readonly project: Project,
    private readonly workspace: Workspace,
    /** The `placeKey` of each object whose fix a fresh build did not bear out. */
    private readonly unproven: ReadonlySet<string>,
  ) {
    const parsed = parseDocument(output);
    const source = sourceOf(parsed.value, project, workspace);
    const file = { name: source?.document.file ?? project.root.file, text: output, named: true };
    super({ source: file, kit: workspace.context, lines: new Lines(output) }, { start: 0, end: output.length }, parsed);
    this.source = source;
    const patched = project.patches.flatMap((patch) =>
      ((source && appliedTo(patch, source.object)) ?? []).map((document) => ({ document, base: [], patch })),
    );
    this.layers = source ? [{ document: source.document, base: source.path }, ...patched] : [];
  }

  /** The first layer that has the same value there, or else the one that comes nearest. */
  private trace(path: Path): (Layer & { path: Path; isExact: boolean }) | undefined {
    const built = valueAt(this.value, ...path);
    const traces = this.layers.map((layer) => {
      const own = counterpart(this.value, valueAt(layer.document.value, ...layer.base), path);
      const written = valueAt(layer.document.value, ...layer.base, ...own);
      const isExact = own.length === path.length && (typeof built === 'object' || written === built);
      return { ...layer, path: [...layer.base, ...own], isExact };
    });
    return traces.find(({ isExact }) => isExact) ?? traces[0];
  }

  override locate(path: Path, part: 'key' | 'value', span?: Span): Spot {
    const trace = this.trace(path);
    if (!trace) return { location: { file: this.project.root.file } };
    const spot = trace.document.locate(trace.path, trace.isExact ? part : 'key', trace.isExact ? span : undefined);
    const { holder, inline } = trace.patch ?? {};
    if (holder && inline) return { location: holder.document.locate(inline, 'key').location };
    return trace.isExact ? spot : { location: spot.location };
  }

  restrict({ path, edits }: Attempt): Restriction | undefined {
    const trace = this.trace(path);
    const refuse = (caveat: string): Restriction => byHand(caveat, this.output, withEdits(this, edits));
    // After a conversion, the path may be one that the output does not have yet.
    if (!trace || !this.source || (!trace.isExact && valueAt(this.value, ...path) !== undefined)) {
      return refuse('a kustomization sets it, not a file of objects');
    }
    const { file, locked } = trace.document;
    if (locked) return { applicability: 'manual', caveat: `the file is not edited, as ${locked}` };
    if (!this.workspace.isListed(file))
      return refuse('its file is outside the paths given, and other overlays may use it');
    return this.unproven.has(placeKey(this.source))
      ? refuse('a fresh build of the edited files did not give this change')
      : undefined;
  }
}
