import type { InputFile } from '../../model/host.ts';
import type { GatherContext, Gatherer } from '../../model/unit.ts';
import { startsLikeLog } from './sniff.ts';

const LOG_NAME =
  /\.(?:log|jsonl|ndjson)(?:[.-][\w.-]+)?$|(?<!\.tar)\.gz$|audit[^/]*$|(?:must-gather|inspect)[^/]*\.(?:tar|tgz|tar\.gz|zip)$/i;

async function isStream({ name, named }: InputFile, { host, logs }: GatherContext): Promise<boolean> {
  if (logs.only) return true;
  if (!named && !LOG_NAME.test(name) && !name.endsWith('.json')) return false;
  try {
    const { head, isPacked } = await host.peek(name);
    return isPacked || startsLikeLog(head);
  } catch {
    // Reading it will say why not.
    return LOG_NAME.test(name);
  }
}

/** Audit logs and archives, which may be larger than memory. */
export const streams: Gatherer = {
  claims: (name, isLogsOnly) => (isLogsOnly ? !/\.ya?ml$/.test(name) : LOG_NAME.test(name)),
  async gather(files, context) {
    const own: InputFile[] = [];
    for (const file of files) if (await isStream(file, context)) own.push(file);
    const units = own.length > 0 ? [new (await import('./unit.ts')).Streams(own, context)] : [];
    return { units, taken: new Set(own.map(({ name }) => name)) };
  },
};
