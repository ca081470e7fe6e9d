import { type Edit, remove } from '../../model/draft.ts';
import { select } from '../../model/select.ts';
import { fieldsAt, isFields, valueAt } from '../../model/value.ts';
import { rename } from '../edits.ts';
import type { Conversion } from './conversion.ts';

const EXACT_FIELDS = [
  'deviceClassName',
  'selectors',
  'allocationMode',
  'count',
  'adminAccess',
  'tolerations',
  'capacity',
];

/** From v1beta2, a request is either `exactly` this or the `firstAvailable` of those. */
export const resourceClaim: Conversion = ({ value }) => {
  const requests = select(value, 'spec.devices.requests.*', 'spec.spec.devices.requests.*');
  const names = Object.fromEntries(EXACT_FIELDS.map((field) => [field, `exactly.${field}`]));
  return {
    edits: requests.flatMap(({ path, value: request }) =>
      valueAt(request, 'firstAvailable') ? [] : rename(value, path, names),
    ),
  };
};

export const resourceSlice: Conversion = ({ value }) => {
  // v1alpha3 gave a capacity as a bare quantity.
  const capacities = select(value, 'spec.devices.*.basic.capacity.*')
    .filter((capacity) => !isFields(capacity.value))
    .map(({ path, value: quantity }): Edit => ({ op: 'set', path, value: { value: quantity } }));
  const flattened = select(value, 'spec.devices.*.basic').flatMap(({ path, value: basic }): Edit[] => [
    ...Object.keys(fieldsAt(basic)).map(
      (key): Edit => ({ op: 'move', path: [...path, key], to: [...path.slice(0, -1), key] }),
    ),
    remove(...path),
  ]);
  return { edits: [...capacities, ...flattened] };
};
