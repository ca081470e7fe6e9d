import { setImmediate } from 'node:timers/promises';
import type { Spinner } from 'yocto-spinner';
import { figure } from '../model/words.ts';

type OnProgress = (done: number, total: number) => Promise<void>;

/** A quick run shows nothing. */
const QUIET_MS = 1000;
/** In a log, each report is a line that stays. */
const LOG_EVERY_MS = 10_000;

/** Shows on stderr how far a long run has come. */
export async function withProgress<Result>(work: (onProgress: OnProgress) => Promise<Result>): Promise<Result> {
  const { isTTY } = process.stderr;
  let due = performance.now() + (isTTY ? QUIET_MS : LOG_EVERY_MS);
  let spinner: Spinner | undefined;
  try {
    return await work(async (done, total) => {
      if (performance.now() < due) return;
      due = performance.now() + (isTTY ? 80 : LOG_EVERY_MS);
      const text = `Read ${figure(done)} of ${figure(total)} inputs`;
      if (!isTTY) {
        process.stderr.write(`${text}\n`);
        return;
      }
      spinner ??= (await import('yocto-spinner')).default({ text }).start();
      spinner.text = text;
      // Reading never waits, so the spinner gets its turn here.
      await setImmediate();
    });
  } finally {
    spinner?.stop();
  }
}
