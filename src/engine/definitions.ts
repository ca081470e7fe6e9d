import { messageOf } from '../model/errors.ts';
import { unreadable } from '../model/gaps.ts';
import type { Gap } from '../model/report.ts';
import { parked, type Reading, type Subject } from '../model/subject.ts';
import { CRD } from '../model/use.ts';
import { findInputs, type Job } from './scan.ts';

/** The CRDs in some files, folders and charts, and what kept any from being read. */
export async function readDefinitions(
  job: Pick<Job, 'listing' | 'context' | 'gatherers'>,
): Promise<{ definitions: Subject[]; gaps: Gap[] }> {
  const { files, units, gaps } = await findInputs({ ...job, units: [] });
  const definitions: Subject[] = [];
  const keep = (reading: Reading): void => {
    gaps.push(...reading.gaps.filter(({ blocking }) => blocking));
    definitions.push(...reading.subjects.filter(({ keys }) => keys.includes(CRD)).map(parked));
    for (const { document } of reading.subjects) document.release();
  };
  for (const file of files) {
    const contents = await job.context.host
      .read(file.name)
      .catch((error) => void gaps.push(unreadable(file.name, messageOf(error))));
    for (const reading of contents ? job.context.readText({ ...file, text: contents.text }) : []) keep(reading);
  }
  for (const unit of units) for await (const reading of unit.read()) keep(reading);
  if (definitions.length === 0) {
    const remedy = 'check the path; a chart may hold its CRDs behind a value such as `installCRDs`';
    gaps.push({ what: '--crds', reason: 'no CRD was found in it', remedy, blocking: true });
  }
  return { definitions, gaps };
}
