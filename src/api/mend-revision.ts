import { Readable } from 'node:stream';
import { replacement } from '../model/catalog.ts';
import type { Release } from '../model/release.ts';
import type { ReleaseChange } from '../model/release-repair.ts';
import { type Fields, listAt } from '../model/value.ts';
import { withoutObjects } from '../readers/helm/drop.ts';
import { objectsIn } from '../readers/helm/releases.ts';
import { manifestsOf } from '../readers/helm/stored-release.ts';
import { fix } from './fix.ts';
import { kitFor } from './kit.ts';
import { loadKnowledge } from './knowledge.ts';

type Type = { apiVersion: string; kind: string };

/** Brings a decoded revision, in place, to the APIs that a server of `release` has. */
export async function mendRevision(
  stored: Fields,
  release: Release,
  isGone: (type: Type) => boolean,
): Promise<ReleaseChange[]> {
  const { catalog, products } = loadKnowledge();
  const successor = ({ apiVersion, kind }: Type): string | undefined => {
    const api = catalog.api(apiVersion, kind);
    return api && replacement(catalog, api, release)?.apiVersion;
  };
  const changes: ReleaseChange[] = [];
  for (const { holder, text, hook } of manifestsOf(stored)) {
    const gone = objectsIn(text).filter(isGone);
    if (gone.length === 0) continue;
    const keys = gone.map(({ apiVersion, kind }) => `${apiVersion} ${kind}`);
    const only = products
      .flatMap((product) => product.changes)
      .filter(({ rule, subjects }) => rule === 'api-version' && subjects.some((key) => keys.includes(key)))
      .map(({ id }) => id);
    let mended = withoutObjects(text, kitFor(loadKnowledge()), (object) => isGone(object) && !successor(object));
    const onResult = (_file: string, _before: Uint8Array, after: Uint8Array): void => {
      mended = Buffer.from(after).toString();
    };
    // Helm only compares the next chart with this text, so a conversion that assumes something changes no object.
    const report = await fix({
      paths: ['-'],
      stdin: Readable.from([mended]),
      to: release,
      only,
      unsafe: true,
      onResult,
    });
    holder.manifest = mended;
    const left = objectsIn(mended).filter(isGone);
    if (hook && objectsIn(mended).length === 0) stored.hooks = listAt(stored, 'hooks').filter((one) => one !== holder);

    for (const { apiVersion, kind, name } of gone) {
      const isIt = (other?: { kind: string; name: string }): boolean => other?.kind === kind && other.name === name;
      const to = successor({ apiVersion, kind });
      const action = left.some(isIt) ? 'stuck' : to ? 'convert' : 'drop';
      const caveat =
        action === 'stuck'
          ? (report.findings.find(({ object, fix }) => isIt(object) && fix?.caveat)?.fix?.caveat ??
            report.gaps.find((gap) => gap.blocking)?.reason)
          : report.fixes.find(({ object }) => isIt(object))?.caveat;
      changes.push({
        revision: Number(stored.version),
        apiVersion,
        kind,
        name,
        isHook: Boolean(hook),
        action,
        to,
        caveat,
      });
    }
  }
  return changes;
}
