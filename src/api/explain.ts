import { WORDING } from '../engine/judge.ts';
import type { Knowledge } from '../knowledge/compiled.ts';
import { remembered } from '../model/collections.ts';
import type { Explanation } from '../model/explanation.ts';
import { ALWAYS } from '../model/history.ts';
import { findChange, knowledgeWith, loadKnowledge } from './knowledge.ts';
import type { InputOptions } from './options.ts';
import { withConfig } from './settings.ts';

export type { Explanation };

/** Describes the change behind a finding's id. Throws a `UsageError` if there is none. */
export function explain(id: string): Explanation {
  return explainIn(loadKnowledge(), id);
}

export function explainIn(knowledge: Knowledge, id: string): Explanation {
  const { change } = findChange(id, knowledge);
  const { title, details, bites, advice, sources } = change;
  const history = change.history.map(({ at, status, says }) => ({
    ...(at !== ALWAYS && { since: at }),
    status,
    says: says ?? WORDING[status],
  }));
  return { id: change.id, title, ...(details && { details }), history, bites, advice, sources };
}

export function listChanges({ products }: Knowledge): Pick<Explanation, 'id' | 'title'>[] {
  return products.flatMap(({ changes }) => changes.map(({ id, title }) => ({ id, title })));
}

/** For the ids in a report, which if it was saved may be of a product that is not known here. */
export async function explainerFor(options: InputOptions): Promise<(id: string) => Explanation> {
  const { knowledge: folders, cwd } = await withConfig({ ...options, baseline: '' });
  const knowledge = await knowledgeWith(folders, cwd);
  const isKnown = (id: string): boolean => listChanges(knowledge).some((change) => change.id === id);
  return remembered((id) =>
    isKnown(id) ? explainIn(knowledge, id) : { id, title: id, history: [], bites: 'run', advice: '', sources: [] },
  );
}
