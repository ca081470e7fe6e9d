import { on } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { Options, ZipFile } from 'yauzl';
import { causeOf } from '../model/errors.ts';
import type { Member } from '../model/host.ts';
import { type ByteSource, type Chunks, lookAhead, packingOf } from './bytes.ts';
import { readContents } from './contents.ts';
import { gunzip } from './gunzip.ts';

interface Entry {
  name: string;
  size: number;
  chunks: Chunks;
}

/** A longer string gets fresh pages from the system, which costs more than decoding it. */
const PIECE_BYTES = 100 * 1024;
/** A gzipped log in a gzipped tar in a zip has four. */
const MAX_LAYERS = 6;
/** Helm's own limit on an unpacked chart. */
const MAX_UNPACKED_BYTES = 100 * 1024 * 1024;
const MAX_PACKED_BYTES = 20 * 1024 * 1024;

async function* tarEntries(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Entry> {
  const extract = (await import('tar-stream')).default.extract();
  let failure: unknown;
  // The entries before a cut must still be read, so the failure waits its turn.
  async function* upToFailure(): AsyncIterable<Uint8Array> {
    try {
      yield* chunks;
    } catch (error) {
      failure = error;
    }
  }
  const source = Readable.from(upToFailure(), { highWaterMark: 1 });
  source.pipe(extract);
  try {
    for await (const stream of extract) {
      const { type, name, size = 0 } = stream.header;
      // Not closed when its reader stops early: that would end the whole archive.
      const iterator = stream[Symbol.asyncIterator]();
      const unclosed: Chunks = {
        [Symbol.asyncIterator]: () => ({ next: () => iterator.next() as Promise<IteratorResult<Uint8Array>> }),
      };
      if (type === 'file') yield { name: name.replace(/^\.\//, ''), size, chunks: unclosed };
      for await (const _ of unclosed);
    }
  } catch (error) {
    failure ??= new Error(`it is cut off or damaged (${causeOf(error)})`);
  } finally {
    source.destroy();
  }
  if (failure) throw failure;
}

async function* zipEntries(path: string): AsyncIterable<Entry> {
  const { default: yauzl } = await import('yauzl');
  const zip = await promisify<string, Options, ZipFile>(yauzl.open)(path, { lazyEntries: true, autoClose: false });
  const entries = on(zip, 'entry', { close: ['end'] });
  try {
    zip.readEntry();
    for await (const [entry] of entries) {
      if (!entry.fileName.endsWith('/')) {
        const stream = await promisify<typeof entry, Readable>(zip.openReadStream.bind(zip))(entry);
        yield { name: entry.fileName, size: entry.uncompressedSize, chunks: stream };
        stream.destroy();
      }
      zip.readEntry();
    }
  } finally {
    zip.close();
  }
}

function member(entry: string | undefined, head: Buffer, all: AsyncIterable<Uint8Array>): Member {
  return {
    entry,
    head: legacyHookDecode(head),
    text: async () => (await readContents(all)).text,
    async *pieces() {
      const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
      for await (const bytes of all) {
        for (let start = 0; start < bytes.length; start += PIECE_BYTES)
          yield decoder.decode(bytes.subarray(start, start + PIECE_BYTES), { stream: true });
      }
    },
  };
}

async function* peel(source: ByteSource, entry: string | undefined, layers: number): AsyncIterable<Member> {
  if (layers > MAX_LAYERS) throw new Error(`it is packed more than ${MAX_LAYERS} layers deep`);
  const stream = typeof source === 'string' ? createReadStream(source, { highWaterMark: 512 * 1024 }) : undefined;
  try {
    const { head, all } = await lookAhead(stream ?? (source as Chunks));
    const packing = packingOf(head);
    if (packing === 'gzip') yield* peel(gunzip(all), entry, layers + 1);
    else if (packing === 'tar' || (packing === 'zip' && typeof source === 'string')) {
      for await (const { name, chunks } of packing === 'tar' ? tarEntries(all) : zipEntries(source as string)) {
        yield* peel(chunks, entry === undefined ? name : `${entry}/${name}`, layers + 1);
      }
    } else if (packing === 'zip') {
      const next = (): Promise<never> => Promise.reject(new Error('a zip archive is read only as a file of its own'));
      yield member(entry, Buffer.alloc(0), { [Symbol.asyncIterator]: () => ({ next }) });
    } else yield member(entry, head, all);
  } finally {
    stream?.destroy();
  }
}

/** A file itself, or each file in it if it is an archive. Nothing is written to disk. */
export async function* members(source: ByteSource): AsyncIterable<Member> {
  try {
    yield* peel(source, undefined, 0);
  } catch (error) {
    throw new Error(causeOf(error));
  }
}

export async function unpack(path: string): Promise<Map<string, Uint8Array>> {
  if (statSync(path).size > MAX_PACKED_BYTES) throw new Error('it is larger than 20 MB');
  const files = new Map<string, Uint8Array>();
  let total = 0;
  for await (const { name, size, chunks } of tarEntries(gunzip(createReadStream(path)))) {
    total += size;
    if (total > MAX_UNPACKED_BYTES) throw new Error('it unpacks to more than 100 MB');
    files.set(name, await buffer(Readable.from(chunks)));
  }
  return files;
}
