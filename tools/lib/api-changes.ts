import type { GeneratedApis } from '../../src/knowledge/generated.ts';
import { type Api, availability, type Catalog, replacement, versionOf } from '../../src/model/catalog.ts';
import type { Change, Step } from '../../src/model/change.ts';
import { unique } from '../../src/model/collections.ts';
import { ALWAYS, historyOf } from '../../src/model/history.ts';
import { HELM_RELEASE, useKey } from '../../src/model/keys.ts';
import { isBefore, type Release } from '../../src/model/release.ts';

export type KindNotes = Record<string, { advice: string; details?: string | undefined }>;

function stateAt(api: Api, release: Release): Omit<Step, 'at'> {
  const served = availability(api, release);
  if (served === 'absent') return { status: 'absent', says: 'is not served' };
  if (served === 'optional') return { status: 'absent', says: 'is off by default' };
  return api.deprecated && !isBefore(release, api.deprecated)
    ? { status: 'deprecated' }
    : { status: 'ok', says: 'is served' };
}

function slug({ group, apiVersion, kind }: Api): string {
  return [group.split('.')[0], versionOf(apiVersion), kind.toLowerCase()].filter(Boolean).join('-');
}

/** One change for each API that some known release deprecates or does not serve. */
export function apiChanges(product: string, catalog: Catalog, generated: GeneratedApis, notes: KindNotes): Change[] {
  const newest = catalog.releases.at(-1) ?? '';
  return catalog.apis.flatMap((api): Change[] => {
    const history = historyOf(catalog.releases, (release) => stateAt(api, release));
    if (history.every(({ status }) => status === 'ok')) return [];
    const [first] = history;
    if (first?.status === 'deprecated' && api.deprecated) first.at = api.deprecated;
    const key = `${api.apiVersion} ${api.kind}`;
    const { measured, source } = generated.apis[key]?.lifecycle ?? {};
    const successor = replacement(catalog, api, newest);
    const note = notes[key] ?? notes[api.kind];
    const isComing = availability(api, newest) !== 'absent' && !api.deprecated;
    const fallback = isComing
      ? 'Wait for a release that serves it by default.'
      : 'No release serves this kind by default any more; remove the object.';
    const turns = history.filter(({ at, status }) => at !== ALWAYS && status !== 'deprecated');
    return [
      {
        id: `${product}/${slug(api)}`,
        title: `\`${api.apiVersion}\` ${api.kind}`,
        subjects: [key, useKey(api)],
        needs: [HELM_RELEASE],
        rule: 'api-version',
        history,
        bites: 'write',
        advice: successor
          ? `Use the version that the target serves; in ${newest} that is \`${successor.apiVersion}\`.`
          : (note?.advice ?? fallback),
        details: successor ? [note?.details, note?.advice].filter(Boolean).join(' ') : note?.details,
        sources: unique([
          ...turns.map(({ at }) => catalog.source(at)),
          ...(source ? [`${measured ? 'measured:' : 'read from'} ${source}`] : []),
        ]),
        fix: { use: 'convert-api' },
      },
    ];
  });
}
