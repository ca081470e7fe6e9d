import type { Shard } from '../model/ledger.ts';
import type { Reading } from '../model/subject.ts';
import type { ReadContext } from '../model/unit.ts';
import type { Collector } from './collector.ts';
import { type Inputs, open } from './inputs.ts';

/** Deals the inputs out in turn. Every shard lists the same files, so all agree on who has which. */
export function deal({ files, units }: Inputs, { index, count }: Shard): { own: Inputs; others: Inputs } {
  const isOwn = (_: unknown, position: number): boolean => position % count === index - 1;
  const isOther = (item: unknown, position: number): boolean => !isOwn(item, position);
  return {
    own: { files: files.filter(isOwn), units: units.filter(isOwn) },
    others: { files: files.filter(isOther), units: units.filter(isOther) },
  };
}

/** What a file must hold to give a subject with this key. */
function wordOf(key: string): string {
  if (key === 'custom') return String.raw`apiVersion["']?\s*:\s*["']?[\w-]+\.`;
  return key === 'helm-release' ? 'helm' : (/[\w-]+$/.exec(key)?.[0] ?? '');
}

/** Reads, from the other shards' inputs, the subjects that this one's rules are waiting for. */
export async function borrowPeers({ files, units }: Inputs, collector: Collector, context: ReadContext): Promise<void> {
  const { awaited } = collector;
  if (awaited.size === 0) return;
  const mayHold = new RegExp([...awaited].map(wordOf).join('|'));
  const borrow = ({ subjects }: Reading): void => {
    for (const subject of subjects) collector.addPeer(subject, awaited);
    for (const { document } of subjects) document.release();
  };
  for (const file of files) {
    const contents = await open(file, context);
    if ('text' in contents && mayHold.test(contents.text))
      for (const reading of context.readText({ ...file, text: contents.text })) borrow(reading);
  }
  for (const unit of units.filter(({ upgrade }) => !upgrade)) for await (const reading of unit.read()) borrow(reading);
}
