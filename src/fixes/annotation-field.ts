import type { Fixer } from '../model/change.ts';
import type { Edit } from '../model/draft.ts';
import { isEmpty, valueAt } from '../model/value.ts';
import { code } from '../model/words.ts';
import { removeKey } from './edits.ts';

export interface AnnotationFieldParams {
  /** Dotted, from the object whose metadata has the annotation. */
  field: string;
  /** How the annotation packs several values. */
  list?: 'commas' | 'name=value';
  assumes: string;
}

function unpack(text: string, list: AnnotationFieldParams['list']): unknown {
  if (!list) return text;
  const items = text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
  if (list === 'commas') return items;
  return items.map((item) => ({ name: item.split('=')[0], value: item.slice(item.indexOf('=') + 1) }));
}

/** Moves a setting from an annotation to the field that replaced it. */
export const annotationField: Fixer<AnnotationFieldParams> = ({ value }, { path }, { field, list, assumes }) => {
  const to = [...path.slice(0, -3), ...field.split('.')];
  const [annotation, existing] = [valueAt(value, ...path), valueAt(value, ...to)];
  if (typeof annotation !== 'string' || !(isEmpty(existing) || existing === annotation)) return undefined;
  const write: Edit = list ? { op: 'set', path: to, value: unpack(annotation, list) } : { op: 'copy', path, to };
  const edits = [...(existing === annotation ? [] : [write]), removeKey(value, path)];
  return { title: `move the value to ${code(field)}`, applicability: 'unsafe', edits, caveat: assumes };
};
