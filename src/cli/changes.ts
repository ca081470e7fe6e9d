import { changes } from '../api/changes.ts';
import { NOTES_FORMATS } from '../formats/release-notes.ts';
import { EXIT } from './exit-code.ts';
import type { ChangesFlags } from './flags.ts';
import { optionsOf } from './options.ts';
import { render } from './output.ts';

export async function runChanges(flags: ChangesFlags): Promise<number> {
  const notes = await changes({ ...optionsOf([], flags), components: flags.component, inputs: flags.input });
  process.stdout.write(render(notes, NOTES_FORMATS, flags, {}));
  return EXIT.ok;
}
