import { walk } from '../../model/select.ts';
import { PLACEHOLDER } from '../../model/term.ts';
import { type Fields, isFields, listAt, type Path, stringAt } from '../../model/value.ts';
import { addSomeFlags } from '../commands/call.ts';
import { readScript } from '../commands/scripts.ts';
import { formatOf } from '../text/formats.ts';
import { Passage } from '../text/passage.ts';
import type { Scope } from '../text/scope.ts';
import { componentAt, flagOf, readExtraArgs } from './kubeadm.ts';

/** A file that cloud-init writes. */
function readFile(file: unknown, path: Path, scope: Scope): void {
  if (!isFields(file) || typeof file.content !== 'string') return;
  if (file.encoding && file.encoding !== 'text/plain') return;
  const [name, passage] = [String(file.path), new Passage(file.content, [...path, 'content'])];
  const kind = formatOf(name, passage.text);
  if (kind) scope.readAs(kind, passage, name);
  else scope.embed(passage);
}

export function readCloudConfig(config: unknown, base: Path, scope: Scope): void {
  for (const [index, file] of listAt(config, 'write_files').entries())
    readFile(file, [...base, 'write_files', index], scope);
}

/** Reads a command or a file by the name of the list that holds it, and tells whether it was one. */
function readItem(list: string, item: unknown, path: Path, scope: Scope): boolean {
  if (/KubeadmCommands$/.test(list) && typeof item === 'string') readScript(new Passage(item, path), scope, '');
  else if (list === 'files') readFile(item, path, scope);
  else return false;
  return true;
}

export const PATCHES_FLAGS = /\bpath"?: *["']?\/\S*(?:apiServer|controllerManager|scheduler|nodeRegistration)/;

/** What a ClusterClass or kind puts into a configuration. Its flags are not edited, as other patches may build on them. */
export function readJsonPatch(patch: Fields, base: Path, scope: Scope): void {
  if (patch.op !== 'add' && patch.op !== 'replace') return;
  const target = (stringAt(patch, 'path') ?? '').split('/').map((step) => (/^(?:-|\d+)$/.test(step) ? 0 : step));
  walk(patch.value ?? PLACEHOLDER, [], (child, inner) => {
    const [meant, path] = [
      [...target, ...inner],
      [...base, 'value', ...inner],
    ];
    const [owner, key = ''] = [componentAt(meant.slice(0, -1)), meant.at(-1)];
    if (!owner) return !readItem(String(meant.at(-2)), child, path, scope);
    const isItem = typeof key === 'number';
    const { name, value } = flagOf(owner, [], key, child);
    const named = isItem ? [...path, 'name'] : inner.length > 0 ? path : [...base, 'path'];
    const text = new Passage(value?.text ?? '', isItem ? [...path, 'value'] : path).frozen();
    addSomeFlags(
      owner,
      [{ owner, name, at: { path: named, part: named === path ? 'key' : 'value' }, value: text }],
      scope,
    );
    return false;
  });
}

/** Cluster API's objects hold configurations, commands and files, at a depth that depends on the kind. */
export function readBootstrap(scope: Scope): void {
  const { value, path: base } = scope.owner;
  walk(value.spec, [...base, 'spec'], (child, path) => {
    const [holder, key] = [String(path.at(-2)), String(path.at(-1))];
    if (/^(?:cluster|init|join)Configuration$/.test(key)) readExtraArgs(child, path, scope);
    else if (holder === 'jsonPatches' && isFields(child)) readJsonPatch(child, path, scope);
    else return !readItem(holder, child, path, scope);
    return false;
  });
}
