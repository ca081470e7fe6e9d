import { getSystemErrorMap } from 'node:util';

/** A mistake in what the caller asked for. Bad input files are gaps in the report, never errors. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** `permission denied`, without the system call and absolute path that Node adds. */
export function causeOf(error: unknown): string {
  const { errno } = error as NodeJS.ErrnoException;
  return (errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]) ?? messageOf(error);
}

export async function withCause<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw new Error(causeOf(error));
  }
}
