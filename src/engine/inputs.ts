import { messageOf } from '../model/errors.ts';
import { unreadable } from '../model/gaps.ts';
import type { Contents, InputFile, Listing } from '../model/host.ts';
import type { Gap } from '../model/report.ts';
import type { Gatherer, ReadContext, Unit } from '../model/unit.ts';

export interface Inputs {
  files: InputFile[];
  units: Unit[];
}

/** Sorts listed files into units and files that are read on their own. */
export async function findInputs(
  listing: Listing,
  gatherers: readonly Gatherer[],
  context: ReadContext,
): Promise<Inputs> {
  const { isExcluded } = listing;
  let { files } = listing;
  const units: Unit[] = [];
  for (const gatherer of gatherers) {
    const gathered = await gatherer.gather(files, { ...context, isExcluded });
    for (const unit of gathered.units) units.push(unit);
    files = files.filter(({ name }) => !gathered.taken.has(name));
  }
  const isRecognised = (name: string): Promise<boolean> =>
    context.host.peek(name).then(
      ({ head }) => context.recognises(head),
      () => false,
    );
  const wanted: InputFile[] = [];
  for (const file of files)
    if (file.named || context.claims(file.name) || (await isRecognised(file.name))) wanted.push(file);
  return { files: wanted, units };
}

export function open({ name }: InputFile, { host }: ReadContext): Promise<Contents | Gap> {
  return host.read(name).catch((error) => unreadable(name, messageOf(error)));
}
