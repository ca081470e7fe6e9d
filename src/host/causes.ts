import { getSystemErrorMap } from 'node:util';
import { messageOf } from '../model/errors.ts';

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
