import { type Edit, remove } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { fieldsAt, valueAt } from '../../model/value.ts';
import { code, enumerate } from '../../model/words.ts';
import type { Conversion } from './conversion.ts';

const FIELDS = new Map([
  ['kubernetes.io/hostname', 'nodeName'],
  ['topology.kubernetes.io/zone', 'zone'],
]);

export const endpointSlice: Conversion = ({ value, to, isPatch }) => {
  if (!isPatch && (value.addressType ?? 'IP') === 'IP')
    return { edits: [], impossible: '`addressType` must now be `IPv4`, `IPv6` or `FQDN`' };
  if (to !== 'discovery.k8s.io/v1') return { edits: [] };
  const edits: Edit[] = [];
  const lost = new Set<string>();
  for (const { path, value: endpoint } of select(value, 'endpoints.*')) {
    for (const [key, label] of Object.entries(fieldsAt(endpoint, 'topology'))) {
      const field = FIELDS.get(key);
      const existing = field && valueAt(endpoint, field);
      if (field && !existing)
        edits.push({ op: 'move', path: [...path, 'topology', key], to: [...path, field], after: 'topology' });
      else if (existing !== label) lost.add(key);
    }
    if (valueAt(endpoint, 'topology') !== undefined) edits.push(remove(...path, 'topology'));
  }
  const assumes = `nothing reads the topology ${enumerate([...lost].map(code))}, which cannot be written through v1`;
  return { edits, assumes: lost.size > 0 ? assumes : undefined };
};
