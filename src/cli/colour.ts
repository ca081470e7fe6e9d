import { coloured, type Paint, plain } from '../formats/terminal.ts';

export type ColourMode = 'auto' | 'always' | 'never';

/** The flag wins, then NO_COLOR, then FORCE_COLOR or CLICOLOR_FORCE, then whether the stream is a terminal. */
export function paintFor(stream: NodeJS.WriteStream, mode: ColourMode): Paint {
  const { NO_COLOR, FORCE_COLOR, CLICOLOR_FORCE, TERM } = process.env;
  if (mode !== 'auto') return mode === 'always' ? coloured : plain;
  if (NO_COLOR) return plain;
  const forced = FORCE_COLOR || (CLICOLOR_FORCE !== '0' && CLICOLOR_FORCE);
  if (forced) return forced === '0' || forced === 'false' ? plain : coloured;
  return stream.isTTY && TERM !== 'dumb' ? coloured : plain;
}
