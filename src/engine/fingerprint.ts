import { hash } from 'node:crypto';
import type { Finding } from '../model/report.ts';
import { type Path, stringAt, valueAt } from '../model/value.ts';

export const digest = (text: string): string => hash('sha256', text).slice(0, 20);

/** A list item goes by its name, so that it stays the same when another is put before it. */
function namedPath(root: unknown, path: Path): Path {
  let value = root;
  return path.map((step) => {
    value = valueAt(value, step);
    return typeof step === 'number' ? (stringAt(value, 'name') ?? '') : step;
  });
}

/** What stays the same while lines move, wording changes, or a deprecation becomes a removal. */
export function fingerprintOf(finding: Finding, file: string, root: unknown, path: Path): string {
  const { id, subject, object, excerpt, highlight = [0, 0], writer, caller, release, addOn } = finding;
  const evidence = [writer?.manager, caller?.user, caller?.userAgent, release?.name, addOn?.product];
  const name = typeof path.at(-1) === 'number' || finding.field === '' ? excerpt?.slice(...highlight) : '';
  return digest(
    JSON.stringify([id, file, subject, object?.cluster, object?.namespace, namedPath(root, path), name, evidence]),
  );
}
