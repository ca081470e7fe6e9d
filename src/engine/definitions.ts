import type { Listing } from '../model/host.ts';
import { CRD } from '../model/keys.ts';
import type { Gap } from '../model/report.ts';
import { parked, type Reading, type Subject } from '../model/subject.ts';
import type { Gatherer, ReadContext } from '../model/unit.ts';
import { findInputs, open } from './inputs.ts';

/** The CRDs in some files, folders and charts, and what kept any from being read. */
export async function readDefinitions(
  listing: Listing,
  gatherers: readonly Gatherer[],
  context: ReadContext,
): Promise<{ definitions: Subject[]; gaps: Gap[] }> {
  const { files, units } = await findInputs(listing, gatherers, context);
  const definitions: Subject[] = [];
  const gaps = [...listing.gaps];
  const keep = (reading: Reading): void => {
    gaps.push(...reading.gaps.filter(({ blocking }) => blocking));
    definitions.push(...reading.subjects.filter(({ keys }) => keys.includes(CRD)).map(parked));
    for (const { document } of reading.subjects) document.release();
  };
  for (const file of files) {
    const contents = await open(file, context);
    if ('reason' in contents) gaps.push(contents);
    else for (const reading of context.readText({ ...file, text: contents.text })) keep(reading);
  }
  for (const unit of units) for await (const reading of unit.read()) keep(reading);
  if (definitions.length === 0) {
    const remedy = 'check the path; a chart may hold its CRDs behind a value such as `installCRDs`';
    gaps.push({ what: '--crds', reason: 'no CRD was found in it', remedy, blocking: true });
  }
  return { definitions, gaps };
}
