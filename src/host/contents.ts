import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { causeOf, withCause } from '../model/errors.ts';
import type { Contents } from '../model/host.ts';
import type { ByteSource, Chunks } from './bytes.ts';

const MAX_BYTES = 256 * 1024 * 1024;
const TOO_LARGE = 'it is larger than 256 MB, the limit for one file';

async function readStream(stream: Chunks): Promise<Buffer> {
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
  if (statSync(path).size > MAX_BYTES) throw new Error(TOO_LARGE);
  return readFileSync(path);
}

function encodeAs(encoding: ReturnType<typeof getBOMEncoding>, text: string): Buffer {
  if (!encoding) return Buffer.from(text);
  const bytes = Buffer.from(`\uFEFF${text}`, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function assertReplaceable(path: string | undefined, original: Uint8Array): void {
  try {
    if (path === undefined) throw new Error('it is not a regular file');
    // A rename would get past a read-only file, which its owner does not want changed.
    accessSync(path, constants.W_OK);
    if ((statSync(path).mode & 0o222) === 0) throw new Error('it is read-only');
    if (!readFileSync(path).equals(original)) throw new Error('it changed while it was being fixed');
  } catch (error) {
    throw new Error(causeOf(error));
  }
}

async function replaceFile(path: string, bytes: Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  writeFileAtomic.sync(path, Buffer.from(bytes));
}

function contentsOf(bytes: Buffer, path: string | undefined): Contents {
  const [text, encoding] = [legacyHookDecode(bytes), getBOMEncoding(bytes)];
  // The bytes are kept only if the text cannot give them back.
  const damaged = text.includes('\uFFFD') && !encodeAs(encoding, text).equals(bytes) ? bytes : undefined;
  const encode = (changed: string): Uint8Array => {
    if (damaged && changed !== text) throw new Error('it is not valid UTF-8 or UTF-16, so some bytes would be lost');
    return damaged ?? encodeAs(encoding, changed);
  };
  const write = async (changed: string): Promise<void> => {
    if (path !== undefined) await withCause(replaceFile(path, encode(changed)));
  };
  return { text, encode, write, assertWritable: () => assertReplaceable(path, encode(text)) };
}

/** Reads a file, or a stream, as UTF-8 or as the encoding that its byte order mark names. */
export async function readContents(input: ByteSource): Promise<Contents> {
  if (typeof input === 'string') return contentsOf(await withCause(readBytes(input)), input);
  return contentsOf(await withCause(readStream(input)), undefined);
}
