import { messageOf } from '../../model/errors.ts';
import { fileGap, unreadable } from '../../model/gaps.ts';
import type { InputFile, Member } from '../../model/host.ts';
import { inArchive } from '../../model/location.ts';
import type { Gap } from '../../model/report.ts';
import type { Reading } from '../../model/subject.ts';
import type { GatherContext, Unit } from '../../model/unit.ts';
import { readLog } from '../audit/log.ts';
import { Tally } from '../audit/tally.ts';
import { startsLikeLog } from './sniff.ts';

function noEvents(file: string): Gap {
  const remedy = "give the API server's audit log, or an export of it as JSON";
  return fileGap(file, { reason: 'it holds no audit event', remedy, blocking: true });
}

/** All the logs of a run are one unit: a request may start in one file and end in the next. */
export class Streams implements Unit {
  private readonly tally: Tally;
  private readonly logs = new Set<string>();
  /** The files that hold OpenShift's own counts of requests. */
  private readonly counts = new Set<string>();

  constructor(
    private readonly files: readonly InputFile[],
    private readonly context: GatherContext,
  ) {
    this.tally = new Tally(context);
  }

  private async *readText({ name: archive, named }: InputFile, member: Member): AsyncIterable<Reading> {
    const { claims, readText, isExcluded } = this.context;
    const name = member.entry ?? archive;
    const isAskedFor = named && member.entry === undefined;
    if (!isAskedFor && (!claims(name.replace(/\.gz$/, '')) || isExcluded(name))) return;
    let readings: Iterable<Reading>;
    try {
      readings = readText({ name, archive, named: isAskedFor, text: await member.text() });
    } catch (error) {
      readings = [{ subjects: [], gaps: [unreadable(name, messageOf(error))] }];
    }
    for (const { subjects, gaps } of readings) {
      yield {
        subjects,
        gaps: gaps.map((gap) => ({ ...gap, location: gap.location && inArchive(archive, gap.location) })),
      };
    }
  }

  private async *readFile(file: InputFile): AsyncIterable<Reading> {
    const { host, logs } = this.context;
    // A cut in an archive is met first in the log that it runs through.
    let isCut = false;
    try {
      for await (const member of host.members(file.name)) {
        isCut = false;
        const isMeant = member.entry === undefined && logs.only && file.named;
        const isCalledLog =
          /audit[^/]*\.(?:log|gz)/.test(member.entry ?? file.name) && !/\.ya?ml\b/.test(member.entry ?? file.name);
        const isCounts = /kind"?: *"?APIRequestCount/.test(member.head);
        if (isCounts) this.counts.add(file.name);
        if (!isCounts && (isMeant || isCalledLog || startsLikeLog(member.head))) {
          const gaps = await readLog(file.name, member, this.tally);
          if (gaps) this.logs.add(file.name);
          isCut = gaps?.some(({ blocking }) => blocking) ?? false;
          yield { subjects: [], gaps: gaps ?? [] };
        } else if (!logs.only || isCounts) yield* this.readText(file, member);
      }
      if (logs.only && file.named && !this.logs.has(file.name) && !this.counts.has(file.name))
        yield { subjects: [], gaps: [noEvents(file.name)] };
    } catch (error) {
      if (!isCut) yield { subjects: [], gaps: [unreadable(file.name, messageOf(error))] };
    }
  }

  async *read(): AsyncIterable<Reading> {
    for (const file of this.files) yield* this.readFile(file);
    if (this.tally.events > 0) yield this.tally.conclude([...this.logs]);
  }
}
