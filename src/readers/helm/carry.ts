import { diffArrays } from 'diff';
import { type Alignment, linesOf, type TemplateLine } from './alignment.ts';

export interface TemplateEdit {
  /** Indexes of the lines to drop. */
  removed: number[];
  /** New lines, by the index of the line that they go above. */
  added: [above: number, lines: string[]][];
  /** Whether it moves or copies an expression, whose value depends on the chart's values. */
  hasExpressions: boolean;
}

interface Hunk {
  /** Indexes into the rendered lines. */
  start: number;
  end: number;
  added: string[];
}

const isTemplated = (line: TemplateLine | undefined): boolean => (line?.pieces.length ?? 0) > 1;
const indentOf = (line: string): number => line.search(/\S|$/);

/** `  - name: "a"` is the lead `  - `, the key `name` and the value `a`. */
function parts(line: string): { lead: string; key: string; value: string; written: string } {
  const [, lead = '', key = '', written = ''] = /^([\s-]*)(?:([^\s{:]+):(?:\s+|$))?(.*)$/.exec(line.trimEnd()) ?? [];
  const bare = (text: string): string => text.replace(/^(["'])(.*)\1$/, '$2');
  return { lead, key: bare(key), value: bare(written), written };
}

function hunksOf(before: string[], after: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(before, after)) {
    const last = hunks.at(-1);
    const hunk = last?.end === at ? last : { start: at, end: at, added: [] };
    if ((added || removed) && hunk !== last) hunks.push(hunk);
    if (added) hunk.added.push(...value);
    else at += value.length;
    if (removed) hunk.end = at;
  }
  return hunks;
}

/** New lines go beside the neighbour that is printed under the fewest conditions. */
function placeOf({ start, end, added }: Hunk, { sources, rendered }: Alignment): number | undefined {
  if (end > start) return sources[start]?.index;
  const previous = sources[rendered.findLastIndex((line, index) => index < start && line !== '')];
  const next = sources[start];
  const isSibling = indentOf(rendered[start] ?? '') >= indentOf(added[0] ?? '');
  if (next && (!previous || (isSibling && next.depth < previous.depth))) return next.index;
  return previous && previous.index + 1;
}

/**
 * Makes in a template the change that a fix made in its output. A line or value that an expression printed is carried
 * as that expression. Nothing if a changed line was generated, or if an expression would be lost or frozen.
 */
export function carry(alignment: Alignment, fixed: string): TemplateEdit | undefined {
  const { rendered, sources } = alignment;
  const hunks = hunksOf(
    rendered,
    linesOf(fixed).map((line) => line.trimEnd()),
  );
  const gone = hunks.flatMap(({ start, end }) => rendered.slice(start, end).map((_, step) => start + step));
  const removed = gone.filter((index) => rendered[index] !== '');
  if (removed.some((index) => !sources[index])) return undefined;
  const parsed = rendered.map(parts);
  const unused = new Set(removed.filter((index) => isTemplated(sources[index])));
  let hasExpressions = false;

  const translate = (line: string, { start, end }: Hunk): string | undefined => {
    const { lead, key, value, written } = parts(line);
    if (value === '' || /^(?:\{\}|\[\])$/.test(value)) return line;
    const holds = (index: number): boolean => parsed[index]?.value === value;
    const isTwin = (index: number): boolean => holds(index) && parsed[index]?.key === key;
    const near = removed.filter((index) => index >= start && index < end && holds(index));
    // Otherwise it is a copy, and pod labels, which are what gets copied, come last.
    const origin =
      near.find(isTwin) ??
      near.find((index) => unused.has(index)) ??
      near[0] ??
      removed.find(isTwin) ??
      parsed.findLastIndex((_, index) => isTwin(index));
    if (origin < 0) return line;
    const source = sources[origin];
    if (!source || !isTemplated(source)) return source && line;
    hasExpressions = true;
    unused.delete(origin);
    if (isTwin(origin)) return lead + source.text.slice(parts(source.text).lead.length);
    return line.slice(0, line.length - written.length) + parts(source.text).written;
  };

  const added: TemplateEdit['added'] = [];
  for (const hunk of hunks.filter((one) => one.added.length > 0)) {
    const above = placeOf(hunk, alignment);
    const lines = hunk.added.map((line) => translate(line, hunk));
    if (above === undefined || !lines.every((line) => line !== undefined)) return undefined;
    added.push([above, lines]);
  }
  // What is printed only under a condition must not be traded for what is always printed.
  const depthAt = (index: number): number => alignment.lines.find((line) => line.index >= index)?.depth ?? 0;
  const deepest = Math.max(...added.map(([above]) => depthAt(above)));
  if (unused.size > 0 || (added.length > 0 && removed.some((index) => (sources[index]?.depth ?? 0) > deepest)))
    return undefined;
  return { removed: removed.flatMap((index) => sources[index]?.index ?? []), added, hasExpressions };
}

/** A loop gives the same edit once for each turn, and it is made once. */
export function editTemplate(template: string, edits: readonly TemplateEdit[]): string {
  const removed = new Set(edits.flatMap((edit) => edit.removed));
  const added = new Map(edits.flatMap((edit) => edit.added));
  const lineBreak = template.includes('\r\n') ? '\r\n' : '\n';
  const isOpenEnded = !template.endsWith('\n');
  const lines = [...(template + (isOpenEnded ? lineBreak : '')).split(/(?<=\n)/), ''];
  const edited = lines
    .map(
      (line, index) =>
        (added.get(index) ?? []).map((one) => one + lineBreak).join('') + (removed.has(index) ? '' : line),
    )
    .join('');
  return isOpenEnded ? edited.replace(/\r?\n$/, '') : edited;
}
