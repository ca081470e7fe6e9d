import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '../../model/collections.ts';
import type { Mender, Proposal } from '../../model/unit.ts';
import { childrenOf, valueAt } from '../../model/value.ts';
import { parseDocument } from '../../syntax/parse.ts';
import { provable, withEdits } from '../generated.ts';
import { carry, editTemplate, type TemplateEdit } from './carry.ts';
import type { ChartFiles } from './chart-files.ts';
import type { Renderer } from './render.ts';
import type { RenderedDocument } from './rendered.ts';

interface Candidate {
  path: string;
  before: string;
  after: string;
  /** Each document of the template as it should then be. */
  expected: unknown[];
  fixes: Proposal['fixes'];
}

/** Equal, apart from where two renders of the same text differ: generated passwords, certificates and times. */
function isAlike(expected: unknown, actual: unknown, once: unknown, twice: unknown): boolean {
  if (isDeepStrictEqual(expected, actual)) return true;
  if (typeof expected !== 'object' || typeof actual !== 'object') return !isDeepStrictEqual(once, twice);
  const children = childrenOf(expected);
  return (
    children.length === childrenOf(actual).length &&
    children.every(([key, child]) => isAlike(child, valueAt(actual, key), valueAt(once, key), valueAt(twice, key)))
  );
}

async function renderValues(renderer: Renderer, changed: Map<string, string>): Promise<Map<string, unknown[]>> {
  const rendering = await renderer.render(changed);
  const documents = groupBy('documents' in rendering ? rendering.documents : [], ({ template }) => template);
  try {
    return new Map([...documents].map(([path, own]) => [path, own.map(({ text }) => parseDocument(text).value)]));
  } catch {
    return new Map();
  }
}

/** Edits the templates whose fresh render is what the fixes make of their output. Returns the paths of the others. */
export async function mendTemplates(
  documents: readonly RenderedDocument[],
  { files, renderer, changed }: { files: ChartFiles; renderer: Renderer; changed: Map<string, string> },
  mender: Mender,
): Promise<string[]> {
  const candidates: Candidate[] = [];
  const unproven = new Set<string>();
  const byTemplate = groupBy(documents, ({ template }) => template.path);
  for (const [path, own] of byTemplate) {
    const proposals = own.map((document) => mender.propose(document.read().subjects));
    if (!proposals.some(Boolean)) continue;
    unproven.add(path);
    const edits = own.flatMap((document, index): (TemplateEdit | undefined)[] => {
      const fixed = proposals[index] && withEdits(document, proposals[index].edits);
      return proposals[index] ? [fixed ? carry(document.alignment, fixed) : undefined] : [];
    });
    if (!edits.every((edit) => edit !== undefined)) continue;
    const before = (await files.text(path)) ?? '';
    candidates.push({
      path,
      before,
      after: editTemplate(before, edits),
      expected: own.map((document, index) => proposals[index]?.draft.value ?? document.value),
      fixes: proposals.flatMap((proposal) => proposal?.fixes ?? []),
    });
  }

  const again = candidates.length > 0 ? await renderValues(renderer, new Map()) : new Map();
  const proven = await provable(candidates, async (some) => {
    const actual = await renderValues(renderer, new Map(some.map(({ path, after }) => [path, after])));
    return some.every(({ path, expected }) => {
      const once = byTemplate.get(path)?.map(({ value }) => value);
      return actual.has(path) && isAlike(expected, actual.get(path), once, again.get(path));
    });
  });
  for (const { path, before, after, fixes } of proven) {
    unproven.delete(path);
    if (await mender.save([{ name: files.placeOf(path).name, before, after }], fixes)) changed.set(path, after);
  }
  return [...unproven];
}
