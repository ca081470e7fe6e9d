import type { Caller } from '../model/report.ts';

const OWN_USERS =
  /^(?:system:(?:apiserver|kube-(?:controller-manager|scheduler|proxy)|node:.+)|aksService|eks:[\w:-]+|system:serviceaccount:kube-system:(?:generic-garbage-collector|namespace-controller|resourcequota-controller|kube-proxy))$/;

/** Whether a client is upgraded with the cluster. An add-on that merely lives in kube-system is not. */
export function movesWithCluster({ user, userAgent }: Pick<Caller, 'user' | 'userAgent'>): boolean {
  return (
    OWN_USERS.test(user) ||
    (user.startsWith('system:serviceaccount:kube-system:') && userAgent.startsWith('kube-controller-manager/'))
  );
}
