import { groupOf, versionOf } from '../../model/catalog.ts';
import type { ObjectIdentity } from '../../model/report.ts';
import { select } from '../../model/select.ts';
import type { Source } from '../../model/subject.ts';
import { type Fields, fieldsAt, isFields, type Path, stringAt, valueAt } from '../../model/value.ts';
import { documentsOf, type ManifestDocument } from '../document.ts';
import type { Kustomization, Workspace } from './workspace.ts';

/** An entry of a kustomization that is aimed at objects: a patch, a replacement or a variable. */
export interface Patch {
  holder: Kustomization;
  /** Of the entry in its kustomization. */
  entry: Path;
  /** Where the entry says what it is aimed at. Without one, each document names its object. */
  target?: { path: Path; selector: Fields };
  /** Where its text is in the kustomization, unless that is a file. */
  inline?: Path;
  source?: Source;
  documents: ManifestDocument[];
}

export async function patchesOf(holder: Kustomization, workspace: Workspace): Promise<Patch[]> {
  const { value } = holder.document;
  const patches = select(value, 'replacements.*.source', 'replacements.*.targets.*.select', 'vars.*.objref').map(
    ({ path, value: selector }): Patch => ({
      holder,
      entry: path,
      target: { path, selector: fieldsAt(selector) },
      documents: [],
    }),
  );
  for (const { path: entry, value: patch } of select(value, 'patchesStrategicMerge|patches|patchesJson6902.*')) {
    const file = workspace.nameOf(holder.file, stringAt(patch, 'path') ?? String(patch));
    const text = stringAt(patch, 'patch') ?? stringAt(patch);
    const isFile = holder.files.includes(file);
    const source: Source | undefined = isFile
      ? await workspace.source(file)
      : text === undefined
        ? undefined
        : { name: holder.file, text, named: false };
    const selector = valueAt(patch, 'target');
    patches.push({
      holder,
      entry,
      target: isFields(selector) ? { path: [...entry, 'target'], selector } : undefined,
      inline: isFile ? undefined : isFields(patch) ? [...entry, 'patch'] : entry,
      source,
      documents: source ? documentsOf({ ...source, role: 'patch' }, workspace.context) : [],
    });
  }
  return patches;
}

function matches(pattern: unknown, text: string): boolean {
  if (!pattern) return true;
  try {
    return new RegExp(`^(?:${pattern})$`).test(text);
  } catch {
    return false;
  }
}

/** By kind and name. Other layers add prefixes and suffixes, so a name need only hold the object's. */
export function namesObject({ kind, name }: Fields, object: ObjectIdentity): boolean {
  return matches(kind, object.kind) && (matches(name, object.name) || String(name).includes(object.name));
}

export function namesVersion({ group, version, apiVersion }: Fields, object: ObjectIdentity): boolean {
  const isNamed = !apiVersion || apiVersion === object.apiVersion;
  return isNamed && matches(group, groupOf(object.apiVersion)) && matches(version, versionOf(object.apiVersion));
}

/** The documents of a patch that would be applied to an object. */
export function appliedTo({ target, documents }: Patch, object: ObjectIdentity): ManifestDocument[] | undefined {
  if (target)
    return namesObject(target.selector, object) && namesVersion(target.selector, object) ? documents : undefined;
  const own = documents.filter(({ value }) =>
    namesObject({ kind: valueAt(value, 'kind') ?? '-', name: valueAt(value, 'metadata', 'name') }, object),
  );
  return own.length > 0 ? own : undefined;
}
