import { WORDING } from '../engine/judge.ts';
import type { Explanation } from '../model/explanation.ts';
import { ALWAYS } from '../model/history.ts';
import { findChange, loadKnowledge } from './knowledge.ts';

export type { Explanation };

/** Describes the change behind a finding's id. Throws a `UsageError` if there is none. */
export function explain(id: string): Explanation {
  const { change } = findChange(id);
  const { title, details, bites, advice, sources } = change;
  const history = change.history.map(({ at, status, says }) => ({
    ...(at !== ALWAYS && { since: at }),
    status,
    says: says ?? WORDING[status],
  }));
  return { id: change.id, title, ...(details && { details }), history, bites, advice, sources };
}

export function listChanges(): Pick<Explanation, 'id' | 'title'>[] {
  return loadKnowledge().products.flatMap(({ changes }) => changes.map(({ id, title }) => ({ id, title })));
}
