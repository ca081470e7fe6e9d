import { accessSync, constants, createReadStream, readFileSync, statSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Contents } from '../model/host.ts';
import { causeOf } from './causes.ts';

const MAX_BYTES = 256 * 1024 * 1024;
const TOO_LARGE = 'it is larger than 256 MB, the limit for one file';

async function readStream(stream: AsyncIterable<Uint8Array | string>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    size += bytes.length;
    if (size > MAX_BYTES) throw new Error(TOO_LARGE);
    chunks.push(bytes);
  }
  return Buffer.concat(chunks);
}

async function readBytes(path: string): Promise<Buffer> {
  const stats = statSync(path);
  if (stats.size > MAX_BYTES) throw new Error(TOO_LARGE);
  return stats.isFile() ? readFileSync(path) : readStream(createReadStream(path));
}

function encodeLike(original: Buffer, text: string): Buffer {
  const encoding = getBOMEncoding(original);
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

async function replaceFile(path: string, original: Buffer, bytes: Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  // A rename would get past a read-only file, which its owner does not want changed.
  accessSync(path, constants.W_OK);
  if ((stats.mode & 0o222) === 0) throw new Error('it is read-only');
  if (!readFileSync(path).equals(original)) throw new Error('it changed while it was being fixed');
  writeFileAtomic.sync(path, Buffer.from(bytes));
}

async function withCause<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw new Error(causeOf(error));
  }
}

/** Reads a file, or a stream, as UTF-8 or as the encoding that its byte order mark names. */
export async function readContents(input: string | AsyncIterable<Uint8Array | string>): Promise<Contents> {
  const bytes = await withCause(typeof input === 'string' ? readBytes(input) : readStream(input));
  const text = legacyHookDecode(bytes);
  const encode = (changed: string): Uint8Array => {
    if (changed === text) return bytes;
    if (!encodeLike(bytes, text).equals(bytes))
      throw new Error('it is not valid UTF-8 or UTF-16, so some bytes would be lost');
    return encodeLike(bytes, changed);
  };
  return {
    text,
    encode,
    write: async (changed) => {
      if (typeof input === 'string') await withCause(replaceFile(input, bytes, encode(changed)));
    },
  };
}
