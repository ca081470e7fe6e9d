import type { Hit, Rule } from '../model/change.ts';
import { isBefore, type Release } from '../model/release.ts';
import { fieldsAt, listAt, parseJson, stringAt, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

/** OLM takes 5.0 for 4.23. */
const normalised = (release: Release): Release => (release === '5.0' ? '4.23' : release);

/** `gates` has, by the release that is left, the key that must be acknowledged. */
export const adminAck: Rule<{ gates: Record<Release, string> }> = (subject, { gates }, { from, target }) => {
  const isPlatform = subject.object.kind === '';
  if (from === target) return [];
  return ({ value }, peers) => {
    const [own] = peers('ConfigMap named admin-gates');
    const current = own
      ? Object.keys(fieldsAt(own.value, 'data')).filter((key) => key.startsWith(`ack-${from}-`))
      : [gates[from] ?? []].flat();
    const later = Object.entries(gates).filter(([release]) => isBefore(from, release) && isBefore(release, target));
    const hit = (key: string, release: Release): Hit => ({
      path: isPlatform ? [] : ['data'],
      what: key,
      message: `the update from ${release} waits until \`admin-acks\` has ${code(key)} set to "true"`,
      ...((isPlatform || release !== from) && { atMost: 'info' }),
    });
    const hits = [...current.map((key) => hit(key, from)), ...later.map(([release, key]) => hit(key, release))];
    if (isPlatform) return peers('ConfigMap named admin-acks').length > 0 ? [] : hits;
    return hits.filter(({ what }) => valueAt(value, 'data', what) !== 'true');
  };
};

const LIMIT = 'olm.maxOpenShiftVersion';

export const maxOpenShiftVersion: Rule = ({ value, keys }, _, { target }) => {
  if (valueAt(value, 'metadata', 'labels', 'olm.copiedFrom') || valueAt(value, 'status', 'reason') === 'Copied')
    return [];
  const annotation = ['operatorframework.io/properties', 'olm.properties'].find((key) =>
    stringAt(value, 'metadata', 'annotations', key),
  );
  const declared = annotation
    ? parseJson(stringAt(value, 'metadata', 'annotations', annotation) ?? '')
    : keys.includes('settings')
      ? value
      : [];
  const limits = [...listAt(declared), ...listAt(declared, 'properties')]
    .filter((one) => valueAt(one, 'type') === LIMIT)
    .map((one) => String(valueAt(one, 'value') ?? ''));
  const [limit = ''] = limits;
  const release = /^"?v?(\d+\.\d+)(?:\.0)?"?$/.exec(limit.trim())?.[1];
  if (limits.length === 0 || (limits.length === 1 && release && !isBefore(normalised(release), normalised(target))))
    return [];
  const fault =
    limits.length > 1
      ? 'is given more than once'
      : release
        ? `is ${release}`
        : `is ${code(limit)}, which is no minor version`;
  return [
    {
      path: annotation ? ['metadata', 'annotations', annotation] : ['properties'],
      what: LIMIT,
      message: `${code(LIMIT)} ${fault}, so OLM blocks the update to ${target}`,
    },
  ];
};

const CATALOGS = 'com.redhat.openshift.versions';

/** `v4.6` is that and later, `=v4.6` only that, and `v4.5,v4.6` the first and later. */
export const catalogVersions: Rule = ({ value }, _, { target }) => {
  const range = stringAt(value, 'annotations', CATALOGS)?.replace(/["' ]/g, '');
  if (range === undefined) return [];
  const [, isExact, first, last = isExact ? first : undefined] =
    /^(=?)v?(\d+\.\d+)(?:-v?(\d+\.\d+)|(?:,v?[\d.]+)*)$/.exec(range) ?? [];
  const [wanted, place] = [
    normalised(target),
    { path: ['annotations', CATALOGS], part: 'value', what: CATALOGS } as const,
  ];
  if (!first) return [{ ...place, message: `${code(CATALOGS)} is no range of releases` }];
  const isCarried = !isBefore(wanted, normalised(first)) && !(last && isBefore(normalised(last), wanted));
  return isCarried
    ? []
    : [
        {
          ...place,
          message: `${code(CATALOGS)} is ${code(range)}, so the catalog of ${target} does not carry this bundle`,
        },
      ];
};
