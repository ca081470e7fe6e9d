/** A mistake in what the caller asked for. Bad input files are gaps in the report, never errors. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
