import type { Gap } from './report.ts';

export interface InputFile {
  /** As reached from the caller's arguments; `-` is standard input. */
  name: string;
  /** Whether the caller named it, rather than a folder that holds it. */
  named: boolean;
}

export interface Filter {
  /** Patterns as in `.gitignore`. With no `root`, they start at the working folder and at each folder that is listed. */
  exclude: readonly { patterns: readonly string[]; root?: string }[];
  honoursGitignore: boolean;
  isWanted(name: string): boolean;
}

export interface Listing {
  files: InputFile[];
  gaps: Gap[];
  /** Whether `--exclude` covers a file that was reached in another way, such as by rendering. */
  isExcluded(name: string): boolean;
}

export interface Contents {
  text: string;
  /** Encodes other text as this file was encoded. Throws if the file's own bytes would not survive that. */
  encode(text: string): Uint8Array;
  /** Throws if the file is read-only, or has changed since it was read. */
  assertWritable(): void;
  /** Replaces the file, or throws and leaves it whole. */
  write(text: string): Promise<void>;
}

/** A file, or one in an archive, with any gzip undone. It can be read once, and only before the next is asked for. */
export interface Member {
  /** Its path in the archive. */
  entry?: string;
  /** The start of its text. */
  head: string;
  /** Throws after the last readable piece if the file is cut off. */
  pieces(): AsyncIterable<string>;
  text(): Promise<string>;
}

/** A file or folder to copy into a scratch folder, or a file to write there. Later entries replace earlier ones. */
export type ScratchEntry = { path: string } & ({ copyOf: string } | { content: string | Uint8Array });

export interface Output {
  ok: boolean;
  stdout: string;
  stderr: string;
}

/** All the I/O that the engine and readers need. What reads throws with a cause fit to show. */
export interface Host {
  list(paths: readonly string[], filter: Filter): Listing;
  read(name: string): Promise<Contents>;
  kindOf(name: string): 'file' | 'folder' | undefined;
  /** In bytes; 0 for what is no regular file. */
  sizeOf(name: string): number;
  /** The names in a folder, or none. */
  entries(folder: string): string[];
  absolute(name: string): string;
  /** The start of a file, without using up a pipe. `isPacked` if it is gzip, tar or zip. */
  peek(name: string): Promise<{ head: string; isPacked: boolean }>;
  members(name: string): AsyncIterable<Member>;
  /** The files of a small gzipped tar archive. */
  unpack(name: string): Promise<Map<string, Uint8Array>>;
  /** A file that ships with the package, such as a grammar. */
  asset(name: string): Uint8Array;
  /** Runs a program in a scratch folder that is removed afterwards. Nothing if it is not on PATH. */
  run(program: string, args: readonly string[], scratch: readonly ScratchEntry[]): Promise<Output | undefined>;
}
