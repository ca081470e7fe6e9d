import { type ProfileParams, profileAnnotations } from '../kubernetes/profiles.ts';
import type { Fixer } from '../model/change.ts';
import type { Edit } from '../model/draft.ts';
import type { Fields } from '../model/value.ts';
import { code } from '../model/words.ts';
import { removeKey } from './edits.ts';

function profileOf(annotation: unknown): Fields | undefined {
  if (annotation === 'runtime/default' || annotation === 'docker/default') return { type: 'RuntimeDefault' };
  if (annotation === 'unconfined') return { type: 'Unconfined' };
  const localhostProfile = /^localhost\/(.+)$/.exec(String(annotation))?.[1];
  return localhostProfile ? { type: 'Localhost', localhostProfile } : undefined;
}

/** Moves a seccomp or AppArmor profile from its annotation to `securityContext`. */
export const profileField: Fixer<ProfileParams> = (pod, hit, params) => {
  const found = profileAnnotations(pod, params).find(({ key }) => key === hit.path.at(-1));
  if (!found?.field) return undefined;
  const profile = profileOf(found.value);
  if (!profile && !found.isFieldSet) return undefined;
  const edits: Edit[] = [{ op: 'default', path: found.field, value: profile }, removeKey(pod.value, found.path)];
  const title = found.isFieldSet ? 'remove the annotation' : `move the profile to ${code(params.field)}`;
  if (!pod.owner?.keys.includes('custom')) return { title, applicability: 'safe', edits };
  return { title, applicability: 'unsafe', edits, caveat: `the CRD and its controller know ${code(params.field)}` };
};
