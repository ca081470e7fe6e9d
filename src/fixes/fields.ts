import type { Fixer } from '../model/change.ts';
import type { Edit } from '../model/draft.ts';
import { code } from '../model/words.ts';
import { fixOf } from './edits.ts';

export interface FieldFixParams {
  /** Fields to add to the mapping that was found. */
  add?: Record<string, unknown>;
  /** The field's new name, beside the old one. */
  renamed?: string;
  /** Makes the fix unsafe. */
  assumes?: string;
}

/** Adds to the field that was found, renames it, or else removes it. */
export const editField: Fixer<FieldFixParams> = (_, { path }, { add, renamed, assumes }) => {
  const added = Object.entries(add ?? {});
  const [title, edits]: [string, Edit[]] = add
    ? [
        `add ${added.map(([key, value]) => code(`${key}: ${JSON.stringify(value)}`)).join(', ')}`,
        added.map(([key, value]) => ({ op: 'set', path: [...path, key], value })),
      ]
    : renamed
      ? [`rename it to ${code(renamed)}`, [{ op: 'move', path, to: [...path.slice(0, -1), ...renamed.split('.')] }]]
      : [`remove ${code(path.at(-1))}`, [{ op: 'remove', path }]];
  return fixOf(title, edits, assumes);
};

export const addLabel: Fixer<{ label: string }> = (_, { suggestion }, { label }) => ({
  title: `add the label ${code(label)}`,
  applicability: suggestion === undefined ? 'manual' : 'safe',
  edits: [{ op: 'set', path: ['metadata', 'labels', label], value: suggestion }],
});
