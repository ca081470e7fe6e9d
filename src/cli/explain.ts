import { explain, listChanges } from '../api/explain.ts';
import { explanationPage } from '../formats/explanation.ts';
import { json } from '../formats/json.ts';
import { paintFor } from './colour.ts';
import { EXIT } from './exit-code.ts';
import type { CheckFlags } from './flags.ts';

export function runExplain(id: string | undefined, { format, color }: Pick<CheckFlags, 'format' | 'color'>): number {
  const paint = paintFor(process.stdout, color);
  if (format === 'json') process.stdout.write(json(id === undefined ? listChanges() : explain(id)));
  else if (id !== undefined) process.stdout.write(explanationPage(explain(id), paint));
  else
    process.stdout.write(
      listChanges()
        .map((change) => `${paint('strong', change.id)}: ${change.title}\n`)
        .join(''),
    );
  return EXIT.ok;
}
