import { gunzipSync, gzipSync } from 'node:zlib';
import type { Revision } from '../../model/evidence.ts';
import { type Fields, isFields, listAt, stringAt, valueAt } from '../../model/value.ts';

/** A Secret holds at most 1 MB, which real releases unpack to some 20 times. */
const MAX_BYTES = 100 * 1024 * 1024;

export const RELEASE_SELECTOR = 'owner=helm';

/** Whether a Secret or ConfigMap is where Helm 3 or 4 keeps a revision. */
export function holdsRelease(object: Fields): boolean {
  const isHelms = object.type === 'helm.sh/release.v1' || stringAt(object, 'metadata', 'labels', 'owner') === 'helm';
  return isHelms && stringAt(object, 'metadata', 'name')?.startsWith('sh.helm.release.') === true;
}

/** `data.release` is base64 of gzipped JSON, and in a Secret base64 of that. Throws without quoting any of it. */
export function decodeRelease(object: Fields, kind: string): Fields {
  const stored = Buffer.from(stringAt(object, 'data', 'release') ?? '', 'base64');
  const packed = kind === 'Secret' ? Buffer.from(stored.toString(), 'base64') : stored;
  try {
    const json = packed[0] === 0x1f ? gunzipSync(packed, { maxOutputLength: MAX_BYTES }) : packed;
    const release: unknown = JSON.parse(json.toString());
    if (isFields(release) && typeof release.version === 'number') return release;
  } catch (error) {
    if (error instanceof RangeError) throw new Error('it unpacks to more than 100 MB');
  }
  throw new Error('its data is redacted or damaged');
}

export function encodeRelease(release: Fields, kind: string): string {
  const packed = gzipSync(JSON.stringify(release), { level: 9 }).toString('base64');
  return kind === 'Secret' ? Buffer.from(packed).toString('base64') : packed;
}

/** The release's own manifest, then each hook's. */
export function manifestsOf(release: Fields): { holder: Fields; text: string; hook?: string[] }[] {
  const hooks = listAt(release, 'hooks').filter(isFields);
  return [release, ...hooks].map((holder) => ({
    holder,
    text: stringAt(holder, 'manifest') ?? '',
    ...(holder !== release && { hook: listAt(holder, 'events').map(String) }),
  }));
}

export function describeRelease(release: Fields, namespace: string | undefined): Omit<Revision, 'apis'> {
  const chart = ['name', 'version'].map((field) => valueAt(release, 'chart', 'metadata', field));
  return {
    name: String(release.name),
    namespace: namespace ?? stringAt(release, 'namespace') ?? '',
    revision: Number(release.version),
    status: stringAt(release, 'info', 'status') ?? 'unknown',
    chart: chart.filter(Boolean).join('-'),
    appVersion: stringAt(release, 'chart', 'metadata', 'appVersion') ?? '',
  };
}
