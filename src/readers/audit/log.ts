import { messageOf } from '../../model/errors.ts';
import type { Member } from '../../model/host.ts';
import { inArchive } from '../../model/location.ts';
import type { Gap, Location } from '../../model/report.ts';
import { count } from '../../model/words.ts';
import { eventIn, salvage } from './events.ts';
import { RecordScanner } from './records.ts';
import type { Tally } from './tally.ts';

/** Adds one log's events to the tally. Returns what of it could not be read, or nothing if it holds no event. */
export async function readLog(file: string, member: Member, tally: Tally): Promise<Gap[] | undefined> {
  const name = member.entry ?? file;
  const at = (line?: number): Location => inArchive(file, { file: name, ...(line && { line }) });
  const before = tally.events;
  const [lost, shortened] = [
    { amount: 0, line: 0 },
    { amount: 0, line: 0 },
  ];

  const broken = (text: string, line: number): void => {
    const event = salvage(text);
    if (event) tally.add(event, () => at(line));
    // EKS cuts the bodies of long events, and says so.
    const kind = event && text.trimEnd().endsWith('[Truncated...]') ? shortened : lost;
    kind.amount++;
    kind.line ||= line;
  };
  const scanner = new RecordScanner({
    skim: (text, start, end) => tally.skim(text, start, end),
    broken,
    record(value, line) {
      const event = eventIn(value);
      if (typeof event === 'string') broken(event, line);
      else if (event) tally.add(event, () => at(line));
    },
  });

  let failure: string | undefined;
  try {
    for await (const piece of member.pieces()) scanner.feed(piece);
  } catch (error) {
    failure = messageOf(error);
  }
  scanner.end();
  const isEmpty = tally.events === before;
  if (isEmpty && failure === undefined && !(lost.amount > 0 && member.head.includes('audit.k8s.io'))) return undefined;

  const gap = (reason: string, line: number | undefined, blocking: boolean): Gap => ({
    what: name,
    reason,
    remedy: blocking
      ? 'fetch the log again; what could be read of it was counted'
      : 'none is needed: they were counted',
    blocking,
    location: at(line),
  });
  if (failure !== undefined) return [gap(failure, undefined, true)];
  return [
    ...(lost.amount > 0 ? [gap(`it has ${count(lost.amount, 'record')} cut off or damaged`, lost.line, true)] : []),
    ...(shortened.amount > 0
      ? [gap(`the log service cut the time off ${count(shortened.amount, 'event')}`, shortened.line, false)]
      : []),
  ];
}
