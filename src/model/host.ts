import type { Gap } from './report.ts';

export interface InputFile {
  /** As reached from the caller's arguments; `-` is standard input. */
  name: string;
  /** Whether the caller named it, rather than a folder that holds it. */
  named: boolean;
}

export interface Listing {
  files: InputFile[];
  gaps: Gap[];
}

export interface Contents {
  text: string;
  /** Encodes other text as this file was encoded. Throws if the file's own bytes would not survive that. */
  encode(text: string): Uint8Array;
  /** Replaces the file. Throws, leaving it whole, if it cannot or if the file has changed since it was read. */
  write(text: string): Promise<void>;
}

/** All the I/O that the engine needs. */
export interface Host {
  list(paths: readonly string[], exclude: readonly string[], wanted: (name: string) => boolean): Listing;
  /** Throws with a cause fit to show. */
  read(name: string): Promise<Contents>;
}
