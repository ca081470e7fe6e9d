import type { Draft, Edit } from '../model/draft.ts';
import type { Document } from '../model/subject.ts';

export function outermost(document: Document): Document {
  return document.within ? outermost(document.within.holder.document) : document;
}

/** The document directly inside `outer` that is or holds `inner`. */
export function childOf(outer: Document, inner: Document): Document {
  const parent = inner.within?.holder.document;
  return parent && inner !== outer && parent !== outer ? childOf(outer, parent) : inner;
}

/** An edited document that lies in a string, as an edit to that string. Throws if its text cannot be edited. */
export function lift(document: Document, draft: Draft): Edit {
  const { path = [], span } = document.within ?? {};
  const [start = 0, end = 0] = span?.(document.start, document.end) ?? [];
  return { op: 'splice', path, start, end, text: document.rewrite(draft) };
}
