import { isStaticPod } from '../kubernetes/pod.ts';
import { type ProfileParams, profileAnnotations } from '../kubernetes/profiles.ts';
import type { Hit, Rule, Step } from '../model/change.ts';
import { isBefore } from '../model/release.ts';
import { code } from '../model/words.ts';

/** A seccomp or AppArmor profile given by annotation. */
export const profileAnnotation: Rule<ProfileParams> = (pod, params, { target }) =>
  profileAnnotations(pod, params).map(({ path, key, field, isFieldSet }): Hit => {
    const what = `annotation ${code(key)}`;
    if (isFieldSet || (!field && !pod.partial)) {
      const reason = field ? `${code(params.field)} is set too` : 'It names no container of this pod';
      return {
        path,
        what,
        atMost: params.pod ? 'info' : 'warning',
        advice: `${reason}, so nothing is lost. Remove the annotation.`,
      };
    }
    const { staticPodsAt } = params;
    const early: Step[] | undefined =
      staticPodsAt && !isBefore(target, staticPodsAt) && isStaticPod(pod)
        ? [{ at: staticPodsAt, status: 'ineffective', says: 'gives a static pod no profile' }]
        : undefined;
    return { path, what, history: early, atMost: field ? undefined : 'warning' };
  });
