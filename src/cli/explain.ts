import { explainIn, listChanges } from '../api/explain.ts';
import { knowledgeWith } from '../api/knowledge.ts';
import { explanationPage } from '../formats/explanation.ts';
import { json } from '../formats/json.ts';
import { paintFor } from './colour.ts';
import { EXIT } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';

export async function runExplain(
  id: string | undefined,
  { format, color, knowledge: folders }: CheckFlags,
): Promise<number> {
  const knowledge = await knowledgeWith(folders);
  const paint = paintFor(process.stdout, color);
  if (format === 'json')
    process.stdout.write(json(id === undefined ? listChanges(knowledge) : explainIn(knowledge, id)));
  else if (id !== undefined) process.stdout.write(explanationPage(explainIn(knowledge, id), paint));
  else
    process.stdout.write(
      listChanges(knowledge)
        .map((change) => `${paint('strong', change.id)}: ${change.title}\n`)
        .join(''),
    );
  return EXIT.ok;
}
