import { draftOf, remove } from '../../model/draft.ts';
import type { ObjectIdentity } from '../../model/report.ts';
import type { Kit } from '../../model/subject.ts';
import { documentsOf } from '../document.ts';

/** A stored manifest without some of its objects. */
export function withoutObjects(text: string, kit: Kit, isDropped: (object: ObjectIdentity) => boolean): string {
  let [result, copied] = ['', 0];
  for (const document of documentsOf({ name: 'manifest', text, named: true }, kit)) {
    const objects = document.read().subjects.filter(({ keys }) => keys[0] === 'object');
    const dropped = objects.filter(({ object }) => isDropped(object));
    if (dropped.length === 0) continue;
    const before = text.slice(copied, document.start);
    const edits = dropped.toReversed().map(({ path }) => remove(...path));
    if (dropped.length === objects.length) result += before.replace(/---\s*$/, '');
    else result += before + document.rewrite(draftOf(document.value, edits));
    copied = document.end;
  }
  return result + text.slice(copied);
}
