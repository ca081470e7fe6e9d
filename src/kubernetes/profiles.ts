import { select } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { isSet, type Path, valueAt } from '../model/value.ts';
import { containerNamed } from './pod.ts';

export interface ProfileParams {
  /** The annotation for the whole pod, if there is one. */
  pod?: string;
  /** Followed by a container's name. */
  containerPrefix: string;
  field: 'seccompProfile' | 'appArmorProfile';
  /** When the kubelet stopped reading it for static pods, if that came first. */
  staticPodsAt?: string;
}

export interface ProfileAnnotation {
  path: Path;
  key: string;
  value: unknown;
  /** The field that replaces it. Absent if it names a container that the pod does not have. */
  field?: Path;
  isFieldSet: boolean;
}

export function profileAnnotations(pod: Subject, params: ProfileParams): ProfileAnnotation[] {
  const keys = [`${params.containerPrefix}*`, ...(params.pod ? [params.pod] : [])];
  return select(pod.value, ...keys.map((key) => `metadata.annotations[${key}]`)).map(({ path, value }) => {
    const key = String(path.at(-1));
    const holder = key === params.pod ? ['spec'] : containerNamed(pod, key.slice(params.containerPrefix.length))?.path;
    const field = holder && [...holder, 'securityContext', params.field];
    return { path, key, value, field, isFieldSet: field !== undefined && isSet(valueAt(pod.value, ...field)) };
  });
}
