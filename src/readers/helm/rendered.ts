import { inArchive } from '../../model/location.ts';
import type { Attempt, Kit, Restriction, Source, Span, Spot } from '../../model/subject.ts';
import type { Path } from '../../model/value.ts';
import { Lines } from '../../syntax/lines.ts';
import { parseDocument } from '../../syntax/parse.ts';
import { ManifestDocument } from '../document.ts';
import { byHand, withEdits } from '../generated.ts';
import { type Alignment, align, type TemplateLine } from './alignment.ts';
import { carry } from './carry.ts';

export interface Template extends Pick<Source, 'name' | 'archive'> {
  /** As Helm names it. */
  path: string;
  /** None if its text is out of reach. */
  lines(): TemplateLine[];
  /** Why it is not edited. */
  locked?: string | undefined;
}

/** One document of Helm's output, which points at its template. Throws a `SyntaxProblem`. */
export class RenderedDocument extends ManifestDocument {
  private aligned: Alignment | undefined;

  constructor(
    readonly template: Template,
    readonly output: string,
    private readonly ordinal: number,
    kit: Kit,
  ) {
    const source = { name: template.archive ?? template.name, text: output, named: true };
    super({ source, kit, lines: new Lines(output) }, { start: 0, end: output.length }, parseDocument(output));
  }

  get alignment(): Alignment {
    this.aligned ??= align(this.template.lines(), this.output, this.ordinal);
    return this.aligned;
  }

  override locate(path: Path, part: 'key' | 'value', span?: Span): Spot {
    const { name: file, archive } = this.template;
    const spot = super.locate(path, part, span);
    const source = this.alignment.sources[(spot.location.line ?? 0) - 1];
    if (!source) return { location: inArchive(archive, { file }) };
    const line = source.index + 1;
    const { endColumn = Number.POSITIVE_INFINITY } = spot.location;
    // The columns hold as far as the line is literal.
    if (endColumn - 1 > (source.pieces[0]?.length ?? 0)) return { location: inArchive(archive, { file, line }) };
    return { ...spot, location: inArchive(archive, { ...spot.location, file, line, endLine: line }) };
  }

  restrict({ edits, isUniform }: Attempt): Restriction | undefined {
    const fixed = withEdits(this, edits);
    if (this.template.locked) return byHand(this.template.locked, this.output, fixed);
    const edit = fixed === undefined ? undefined : carry(this.alignment, fixed);
    if (!edit) return byHand('the template generates what must change in its output', this.output, fixed);
    const { lines } = this.alignment;
    const printing = lines.filter(({ pieces, text }) => pieces.length > 0 && !/^(?:---|\s*#)/.test(text));
    const [first = 0, last = 0] = [printing[0]?.index, printing.at(-1)?.index];
    const outerDepth = printing[0]?.depth ?? 0;
    const hasLogic = lines.some(
      ({ isLogic, index, depth }) => isLogic && index > first && (index < last || depth > outerDepth),
    );
    if (!edit.hasExpressions && (isUniform || !hasLogic)) return undefined;
    return {
      applicability: 'unsafe',
      caveat: 'other values give the template the same shape; only those given were rendered',
    };
  }
}
