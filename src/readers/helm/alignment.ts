import { diffArrays } from 'diff';
import { groupsOf } from '../../model/collections.ts';
import { maskTemplate } from '../../syntax/template.ts';

export interface TemplateLine {
  /** From 0. */
  index: number;
  text: string;
  /** The text around its expressions. One piece if it has none, and none if it prints no line of its own. */
  pieces: string[];
  /** How many `if`, `range` and `with` blocks hold it. */
  depth: number;
  /** Whether it is only template syntax, and so decides what is printed. */
  isLogic: boolean;
}

/** Which line of a template printed each line of one rendered document. */
export interface Alignment {
  /** The part of the template that holds the document. */
  lines: TemplateLine[];
  rendered: string[];
  sources: (TemplateLine | undefined)[];
}

const MAX_EDITS = 2000;

export const linesOf = (text: string): string[] => text.split(/\r?\n/);

export function templateLines(template: string): TemplateLine[] {
  const { tags } = maskTemplate(template);
  let [offset, depth, next] = [0, 0, 0];
  return template.split('\n').map((raw, index) => {
    const [start, end] = [offset, offset + raw.length];
    offset = end + 1;
    const pieces: string[] = [];
    const startDepth = depth;
    let copied = start;
    for (let tag = tags[next]; tag && tag.start < end; tag = tags[next]) {
      pieces.push(template.slice(copied, Math.max(copied, tag.start)));
      copied = Math.min(tag.end, end);
      if (tag.end > end) break;
      depth += tag.nesting;
      next++;
    }
    pieces.push(template.slice(copied, end).trimEnd());
    const isBlank = pieces.every((piece) => piece.trim() === '');
    const text = raw.replace(/\r$/, '');
    return { index, text, pieces: isBlank ? [] : pieces, depth: startDepth, isLogic: isBlank && pieces.length > 1 };
  });
}

function prints({ pieces }: TemplateLine, rendered: string): boolean {
  const [first, ...rest] = pieces;
  if (first === undefined || rest.length === 0) return first === rendered;
  // `{{-` takes the white space before it.
  if (!rendered.startsWith(first.trim() === '' ? first : first.trimEnd())) return false;
  let at = first.trimEnd().length;
  for (const piece of rest) {
    at = rendered.indexOf(piece.trim(), at);
    if (at < 0) return false;
    at += piece.trim().length;
  }
  return true;
}

function alignPart(lines: TemplateLine[], rendered: string[]): Alignment {
  const printing = lines.filter(({ pieces }) => pieces.length > 0);
  const sources: Alignment['sources'] = rendered.map(() => undefined);
  const comparator = (line: unknown, text: unknown): boolean => prints(line as TemplateLine, text as string);
  const runs = diffArrays<unknown>(printing, rendered, { comparator, maxEditLength: MAX_EDITS }) ?? [];
  let [from, to] = [0, 0];
  for (const { added, removed, count } of runs) {
    if (!added && !removed) for (let step = 0; step < count; step++) sources[to + step] = printing[from + step];
    if (!added) from += count;
    if (!removed) to += count;
  }
  // A loop prints the same lines again.
  const looped = printing.length < MAX_EDITS ? printing.filter(({ depth }) => depth > 0) : [];
  for (const [index, text] of rendered.entries()) {
    const [only, other] = sources[index] ? [] : looped.filter((line) => line.pieces[0]?.trim() && prints(line, text));
    if (only && !other) sources[index] = only;
  }
  return { lines, rendered, sources };
}

export const kindLine = (document: string): string => /^kind:.*/m.exec(document)?.[0].trimEnd() ?? '';

/** `ordinal` counts the documents of the same kind that the template printed before, and decides between twins. */
export function align(template: readonly TemplateLine[], document: string, ordinal: number): Alignment {
  const rendered = linesOf(document).map((line) => line.trimEnd());
  let part = 0;
  const parts = groupsOf(template, ({ text }) => (/^---/.test(text) ? ++part : part));
  const kind = kindLine(document);
  const likely = parts.filter((lines) => lines.some((line) => prints(line, kind)));
  const score = ({ sources }: Alignment): number => sources.filter(Boolean).length;
  return [...likely.splice(ordinal, 1), ...likely]
    .map((lines) => alignPart(lines, rendered))
    .reduce((best, one) => (score(one) > score(best) ? one : best), { lines: [], rendered, sources: [] });
}
