import { createGunzip } from 'node:zlib';

/** With zlib's default of 16 KB, handing pieces over costs as much as inflating them. */
const OUTPUT_BYTES = 1024 * 1024;
/** Deflate packs at most 1,032 to 1, so this bounds what is held at once. */
const INPUT_BYTES = 64 * 1024;

/**
 * Inflates a stream one step ahead of its reader. A piped stream would throw away what it had buffered when it meets a
 * cut-off end; this yields all that could be read, and then throws.
 */
export async function* gunzip(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const inflater = createGunzip({ chunkSize: OUTPUT_BYTES });
  const ready: Uint8Array[] = [];
  let failure: unknown;
  let wake = (): void => {};
  inflater.on('data', (bytes) => ready.push(bytes));
  inflater.on('error', (error) => {
    failure = new Error(`it is cut off or damaged (${error.message})`);
  });
  inflater.on('close', () => wake());
  const step = (bytes?: Uint8Array): Promise<void> =>
    new Promise((done) => {
      wake = done;
      if (inflater.destroyed) done();
      else if (bytes) inflater.write(bytes, () => done());
      else inflater.end();
    });
  try {
    for await (const chunk of chunks) {
      for (let start = 0; start < chunk.length && !failure; start += INPUT_BYTES) {
        const earlier = ready.splice(0);
        const inflating = step(chunk.subarray(start, start + INPUT_BYTES));
        yield* earlier;
        await inflating;
      }
      if (failure) break;
    }
    await step();
  } catch (error) {
    failure ??= error;
  } finally {
    inflater.destroy();
  }
  yield* ready;
  if (failure) throw failure;
}
