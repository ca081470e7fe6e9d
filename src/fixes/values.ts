import type { Fixer } from '../model/change.ts';
import { type Edit, remove } from '../model/draft.ts';
import { fieldsAt, isEmpty, stringAt, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';

export const imageRegistry: Fixer<{ matches: string; replacement: string }> = (
  { value },
  { path },
  { matches, replacement },
) => ({
  title: `pull from ${replacement.replace(/\/$/, '')}`,
  applicability: 'unsafe',
  edits: [{ op: 'set', path, value: stringAt(value, ...path)?.replace(new RegExp(matches), replacement) }],
  caveat: 'nodes can reach that registry, and mirrors and image policies allow it',
});

export const cronTimeZone: Fixer<unknown> = ({ value }) => {
  const [, zone, schedule] = /^\s*(?:CRON_)?TZ=(\S+)\s+(.+)$/.exec(stringAt(value, 'spec', 'schedule') ?? '') ?? [];
  // `timeZone` must name a zone, and refuses the controller's own.
  if (!zone || zone === 'Local' || (stringAt(value, 'spec', 'timeZone') ?? zone) !== zone) return undefined;
  const edits: Edit[] = [
    { op: 'set', path: ['spec', 'schedule'], value: schedule },
    { op: 'set', path: ['spec', 'timeZone'], value: zone, after: 'schedule' },
  ];
  return { title: 'move the zone to `timeZone`', applicability: 'safe', edits };
};

export const plainAddress: Fixer<unknown> = (_, { path, suggestion }) => ({
  title: `write ${code(suggestion)}`,
  applicability: 'unsafe',
  edits: [{ op: 'set', path, value: suggestion }],
  caveat: 'it was meant as Kubernetes read it; other software may have read it differently',
});

export const dropField: Fixer<unknown> = ({ value }, { path }, _, { catalog, target }) => {
  const [key, old] = [path.at(-1), valueAt(value, ...path)];
  if (key === 'source' && path.at(-3) === 'resourceClaims') {
    const moves = Object.keys(fieldsAt(old)).map(
      (name): Edit => ({ op: 'move', path: [...path, name], to: [...path.slice(0, -1), name] }),
    );
    const flattened = catalog.fields('core.v1.PodResourceClaim')?.get('resourceClaimName');
    const [since = target] = flattened?.keys() ?? [];
    return {
      title: 'move the fields of `source` up',
      applicability: 'safe',
      edits: [...moves, remove(...path)],
      since,
    };
  }
  const title = `remove ${code(key)}`;
  if (isEmpty(old) || path[0] === 'status') return { title, applicability: 'safe', edits: [remove(...path)] };
  return {
    title,
    applicability: 'unsafe',
    edits: [remove(...path)],
    caveat: `nothing depends on what ${code(key)} did`,
  };
};
