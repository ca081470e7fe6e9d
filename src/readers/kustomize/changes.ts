import { groupOf, versionOf } from '../../model/catalog.ts';
import { groupBy, memoize } from '../../model/collections.ts';
import { draftOf, type Edit } from '../../model/draft.ts';
import type { Document, Subject } from '../../model/subject.ts';
import type { Mender, Proposal } from '../../model/unit.ts';
import { listAt, type Path, startsWith, stringAt, valueAt } from '../../model/value.ts';
import type { BuiltDocument } from './built.ts';
import { appliedTo, type Patch } from './patches.ts';
import type { Workspace } from './workspace.ts';

/** Edits to one document of a file, or of a patch that is written inside its kustomization. */
export interface DocumentChange {
  document: Document;
  edits: Edit[];
  patch?: Patch;
}

const pointer = (path: Path): string =>
  path.map((step) => `/${String(step).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');

/** A JSON patch follows the fields that the conversion moves. */
function followMoves(operations: Document, edits: readonly Edit[]): Edit[] {
  return listAt(operations.value).flatMap((operation, index) =>
    ['path', 'from'].flatMap((field): Edit[] => {
      const before = stringAt(operation, field) ?? '';
      let after = before;
      for (const edit of edits) {
        const from = pointer(edit.path);
        if (edit.op === 'move' && `${after}/`.startsWith(`${from}/`))
          after = pointer(edit.to) + after.slice(from.length);
      }
      return after === before ? [] : [{ op: 'set', path: [index, field], value: after }];
    }),
  );
}

function retarget({ holder, target }: Patch, apiVersion: string): DocumentChange[] {
  const fields = { apiVersion, group: groupOf(apiVersion), version: versionOf(apiVersion) };
  const edits = Object.entries(fields)
    .filter(([field, value]) => target?.selector[field] && !new RegExp(`^(?:${target.selector[field]})$`).test(value))
    .map(([field, value]): Edit => ({ op: 'set', path: [...(target?.path ?? []), field], value }));
  return [{ document: holder.document, edits }];
}

/** Works out what must change, in an object's file and in every patch that is aimed at it. */
export class ChangePlanner {
  private readonly ownFixes: (document: Document) => Proposal | undefined;

  constructor(
    private readonly patches: readonly Patch[],
    private readonly mender: Mender,
  ) {
    this.ownFixes = memoize((document: Document) => mender.propose(document.subjects(document.value)));
  }

  /** `built` are what the projects make of `source`. */
  changesFor(source: Subject, built: readonly BuiltDocument[]): DocumentChange[] {
    const { document, path: base, object } = source;
    // A base that leaves its labels to the kustomization looks like a patch, and is not.
    const subjects = document.subjects(document.value).map((subject) => ({ ...subject, partial: false }));
    const all = this.mender.propose(subjects.filter(({ path }) => startsWith(path, base)))?.edits ?? [];
    // What the kustomizations fill in, as `commonLabels` does a selector, needs no default here.
    const isSupplied = ({ op, path }: Edit): boolean =>
      op === 'set' &&
      valueAt(document.value, ...path) === undefined &&
      built.every(({ value }) => valueAt(value, ...path.slice(base.length)) !== undefined);
    const edits = all.filter((edit) => !isSupplied(edit));
    const relative = edits.map((edit) => ({
      ...edit,
      path: edit.path.slice(base.length),
      ...('to' in edit && { to: edit.to.slice(base.length) }),
    }));
    const converted = relative.find(({ path }) => path.join() === 'apiVersion');

    const followers = this.patches.flatMap((patch): DocumentChange[] => {
      const documents = appliedTo(patch, object);
      if (!documents) return [];
      const own = documents.map((one) => ({
        patch,
        document: one,
        edits: Array.isArray(one.value) ? followMoves(one, relative) : (this.ownFixes(one)?.edits ?? []),
      }));
      return [...own, ...(converted && 'value' in converted ? retarget(patch, String(converted.value)) : [])];
    });
    return [{ document, edits }, ...followers].filter((change) => change.edits.length > 0);
  }
}

function rewritten(text: string, changes: readonly DocumentChange[]): string {
  let [result, copied] = ['', 0];
  const byStart = [...groupBy(changes, ({ document }) => document.start)].sort(([a], [b]) => a - b);
  for (const [, same] of byStart) {
    const { document } = same[0];
    // Two objects, or two overlays, may ask the same of one patch.
    const distinct = new Map(same.map(({ edits }) => [JSON.stringify(edits), edits]));
    const draft = draftOf(document.value, [...distinct.values()].flat());
    result += text.slice(copied, document.start) + document.rewrite(draft);
    copied = document.end;
  }
  return result + text.slice(copied);
}

/** The new text of each file. Throws if one cannot be edited. */
export function textsAfter(changes: readonly DocumentChange[], workspace: Workspace): Map<string, string> {
  const inline = groupBy(
    changes.filter(({ patch }) => patch?.inline),
    ({ patch }) => `${patch?.holder.file} ${patch?.inline}`,
  );
  const outer = [...inline.values()].map((same): DocumentChange => {
    const { holder, inline: path = [], source } = (same[0] as Required<DocumentChange>).patch;
    return { document: holder.document, edits: [{ op: 'set', path, value: rewritten(source?.text ?? '', same) }] };
  });
  const byFile = groupBy([...changes.filter(({ patch }) => !patch?.inline), ...outer], ({ document }) => document.file);
  return new Map(
    [...byFile].map(([file, own]) => {
      if (!workspace.isListed(file)) throw new Error(`${file} is outside the paths given`);
      return [file, rewritten(workspace.known(file) ?? '', own)];
    }),
  );
}
