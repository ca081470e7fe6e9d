import type { Path } from './value.ts';

export interface Answer {
  status: number;
  body: unknown;
  warnings: string[];
}

/** A throwaway API server. */
export interface Stage {
  /** Such as `v1.34.3`. */
  version: string;
  send(method: 'GET' | 'POST', path: string, body?: unknown): Promise<Answer>;
}

/** One thing that the server said of an object. It holds none of the object's values. */
export interface Remark {
  path: Path;
  message: string;
  source: string;
}

/** The text of a `Warning` header. */
export const warningIn = (header: string): string => header.replace(/^\d+ \S+ "|"$/g, '').replaceAll('\\"', '"');
