import { releaseNotes } from '../engine/release-notes.ts';
import { resolveUpgrade } from '../knowledge/upgrade.ts';
import { KUBERNETES } from '../model/change.ts';
import { UsageError } from '../model/errors.ts';
import { COMPONENTS, TOOLS } from '../model/programs.ts';
import { INPUT_KINDS, type ReleaseNotes } from '../model/release-notes.ts';
import { code, enumerate } from '../model/words.ts';
import { knowledgeWith } from './knowledge.ts';
import type { InputOptions } from './options.ts';
import { withConfig } from './settings.ts';

export interface ChangesOptions extends Pick<InputOptions, 'from' | 'to' | 'knowledge' | 'config' | 'cwd'> {
  /** Only the changes to these programs or products; `api` stands for objects. */
  components?: readonly string[];
  /** Only the changes that show in these kinds of input. */
  inputs?: readonly string[];
}

function filterBy(
  wanted: readonly string[],
  known: readonly string[],
  noun: string,
): (own: readonly string[]) => boolean {
  const unknown = wanted.find((name) => !known.includes(name));
  if (unknown) throw new UsageError(`unknown ${noun} ${code(unknown)}; known: ${enumerate(known)}`);
  return (own) => wanted.length === 0 || own.some((name) => wanted.includes(name));
}

/** The release notes of a span, with what breaks first. */
export async function changes(options: ChangesOptions): Promise<ReleaseNotes> {
  const {
    from = [],
    to = [],
    knowledge,
    cwd,
    components = [],
    inputs = [],
  } = await withConfig({ ...options, baseline: '' });
  const { products } = await knowledgeWith(knowledge, cwd);
  const { upgrade, gaps } = resolveUpgrade([from].flat(), [to].flat(), products);
  const beyond = gaps.find(({ blocking }) => blocking);
  if (beyond) throw new UsageError(`${beyond.what}: ${beyond.reason}`);
  const notes = releaseNotes(products, upgrade);
  const names = products
    .filter(({ name, releases, changes: own }) => name !== KUBERNETES && releases.length > 0 && own.length > 0)
    .map(({ name }) => name);
  const [isOfComponent, isOfInput] = [
    filterBy(components, ['api', ...COMPONENTS, ...TOOLS, ...names], 'component'),
    filterBy(inputs, INPUT_KINDS, 'kind of input'),
  ];
  return {
    schema: 1,
    upgrade,
    changes: notes.filter((note) => isOfComponent(note.components) && isOfInput(note.inputs)),
  };
}
