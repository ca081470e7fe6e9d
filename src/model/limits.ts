// Set above what users bring. docs/usage.md lists these with the limits on files, archives and programs.
export const MAX_DEPTH = 1000;
export const MAX_DOCUMENT_LENGTH = 32 * 1024 * 1024;
export const MAX_VALUES = 500_000;
/** Of a script, a makefile, a unit or a Corefile. */
const MAX_TEXT_LENGTH = 1024 * 1024;
export const MAX_QUERY_LENGTH = 64 * 1024;
/** Commands, flags, directives and metrics in one file or object. */
export const MAX_TERMS = 50_000;

/** Stops the reading of one file or object. The message says which limit it is past. */
export class LimitError extends Error {}

export function assertShort(text: string): void {
  if (text.length > MAX_TEXT_LENGTH)
    throw new LimitError('it has over 1 MB of text, the limit for a script and its like');
}

/** Why input was refused, or nothing if the error has another cause. Not every parser limits nesting itself. */
export function limitBehind(error: unknown): string | undefined {
  if (error instanceof LimitError) return error.message;
  const isOverflow = error instanceof RangeError && error.message.includes('call stack');
  return isOverflow ? 'it is nested too deeply to be read' : undefined;
}
