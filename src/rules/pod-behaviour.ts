import { CONTAINERS, isStaticPod } from '../kubernetes/pod.ts';
import type { Hit, Rule } from '../model/change.ts';
import { isBefore } from '../model/release.ts';
import { select } from '../model/select.ts';
import { stringAt, valueAt } from '../model/value.ts';
import { code, count } from '../model/words.ts';

/** An exec probe whose timeout is the default of one second, or hardly more. */
export const execProbeTimeout: Rule<{ upToSeconds: number }> = ({ value, partial }, { upToSeconds }) =>
  select(value, `${CONTAINERS}.livenessProbe|readinessProbe|startupProbe`).flatMap(({ path, value: probe }): Hit[] => {
    const timeout = valueAt(probe, 'timeoutSeconds') || undefined;
    if (!valueAt(probe, 'exec') || (timeout === undefined && partial) || !(Number(timeout ?? 1) <= upToSeconds))
      return [];
    const limit =
      timeout === undefined
        ? 'no `timeoutSeconds`, so one second,'
        : `a \`timeoutSeconds\` of ${count(Number(timeout), 'second')}`;
    return [{ path: timeout === undefined ? path : [...path, 'timeoutSeconds'], what: `an exec probe with ${limit}` }];
  });

/** A port of a `hostNetwork` workload whose template used to be given a `hostPort`. */
export const hostPortDefault: Rule = ({ value, object }) => {
  if (object.kind === 'Pod' || valueAt(value, 'spec', 'hostNetwork') !== true) return [];
  const first = select(value, `${CONTAINERS}.ports.*`).find((port) => !valueAt(port.value, 'hostPort'));
  return first ? [{ path: first.path, what: '`hostPort` in the template of a `hostNetwork` workload' }] : [];
};

const API_REFERENCES = [
  'spec.serviceAccountName|serviceAccount|resourceClaims',
  'spec.imagePullSecrets.*.name',
  'spec.volumes.*.secret|configMap|persistentVolumeClaim|ephemeral|csi',
  'spec.volumes.*.projected.sources.*.secret|configMap|serviceAccountToken|clusterTrustBundle',
  `${CONTAINERS}.envFrom.*.secretRef|configMapRef`,
  `${CONTAINERS}.env.*.valueFrom.secretKeyRef|configMapKeyRef`,
];

export const staticPodReference: Rule = (pod) => {
  if (!isStaticPod(pod)) return [];
  const found = select(pod.value, ...API_REFERENCES).filter(({ value }) => value !== '');
  return found.map(({ path }) => ({
    path,
    what: `a static pod that refers to an API object, as with ${code(path.at(-1))},`,
  }));
};

const PROBE_HOSTS = [
  `${CONTAINERS}.livenessProbe|readinessProbe|startupProbe.httpGet|tcpSocket.host`,
  `${CONTAINERS}.lifecycle.postStart|preStop.httpGet|tcpSocket.host`,
];

/** `host` in a probe or hook. Certain only where the pod's Namespace is in the input and shows its Pod Security level. */
export const probeHost: Rule<{ since: string }> = ({ value }, { since }) => {
  const hits = select(value, ...PROBE_HOSTS)
    .filter((host) => host.value !== '')
    .map(({ path }): Hit => ({ path, what: '`host` in a probe or lifecycle hook' }));
  if (hits.length === 0) return [];
  return ({ object }, peers) => {
    const namespace = peers('Namespace').find((peer) => peer.object.name === object.namespace);
    const label = (name: string): string | undefined =>
      stringAt(namespace?.value, 'metadata', 'labels', `pod-security.kubernetes.io/${name}`);
    const pinned = /^v(\d+\.\d+)$/.exec(label('enforce-version') ?? '')?.[1];
    if (label('enforce') === 'privileged' || (pinned && isBefore(pinned, since))) return [];
    return label('enforce') ? hits : hits.map((hit) => ({ ...hit, atMost: 'warning' }));
  };
};
