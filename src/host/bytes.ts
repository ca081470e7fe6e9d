import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { withCause } from '../model/errors.ts';

export type Chunks = AsyncIterable<Uint8Array | string>;

/** The path of a regular file, or what can be read only once. */
export type ByteSource = string | Chunks;

const HEAD_BYTES = 32 * 1024;

export function packingOf(head: Buffer): 'gzip' | 'zip' | 'tar' | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return 'gzip';
  if (head.toString('latin1', 0, 4) === 'PK\x03\x04') return 'zip';
  return head.toString('latin1', 257, 262) === 'ustar' && head[99] === 0 ? 'tar' : undefined;
}

/** The first bytes of a stream, and the whole stream still to be read. A failure comes where it happened. */
export async function lookAhead(chunks: Chunks): Promise<{ head: Buffer; all: AsyncIterable<Uint8Array> }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const asBytes = (chunk: Uint8Array | string): Uint8Array => (typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
  const early: Uint8Array[] = [];
  let failure: unknown;
  try {
    for (let size = 0; size < HEAD_BYTES; size += early.at(-1)?.length ?? 0) {
      const { done, value } = await iterator.next();
      if (done) break;
      early.push(asBytes(value));
    }
  } catch (error) {
    failure = error;
  }
  async function* all(): AsyncIterable<Uint8Array> {
    try {
      yield* early.splice(0);
      if (failure) throw failure;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield asBytes(next.value);
    } finally {
      await iterator.return?.();
    }
  }
  return { head: Buffer.concat(early).subarray(0, HEAD_BYTES), all: all() };
}

function readHead(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const head = Buffer.allocUnsafe(HEAD_BYTES);
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

/** Opens inputs by name, and remembers what was read from a pipe to see what it holds. */
export class ByteSources {
  private readonly started = new Map<string, Chunks>();

  constructor(
    private readonly cwd: string,
    private readonly stdin: Chunks | undefined,
  ) {}

  open(name: string): ByteSource {
    const started = this.started.get(name);
    if (started || name === '-') return started ?? this.stdin ?? process.stdin;
    const path = resolve(this.cwd, name);
    return statSync(path, { throwIfNoEntry: false })?.isFile() === false ? createReadStream(path) : path;
  }

  private async head(name: string): Promise<Buffer> {
    const source = this.open(name);
    if (typeof source === 'string') return readHead(source);
    const { head, all } = await lookAhead(source);
    this.started.set(name, all);
    return head;
  }

  async peek(name: string): Promise<{ head: string; isPacked: boolean }> {
    const head = await withCause(this.head(name));
    return { head: legacyHookDecode(head), isPacked: packingOf(head) !== undefined };
  }
}
