import type { Deferred, Hit, Rule } from '../model/change.ts';
import type { Subject } from '../model/subject.ts';
import { stringAt, valueAt } from '../model/value.ts';

const CLUSTER_NAME = 'cluster.x-k8s.io/cluster-name';

const clusterOf = ({ object }: Subject): string | undefined => /^(.+?)(?<!-user)-kubeconfig$/.exec(object.name)?.[1];
const unlabelled = (cluster: string | undefined): Hit => ({
  path: ['metadata', 'name'],
  part: 'value',
  what: `a kubeconfig Secret without the label \`${CLUSTER_NAME}\``,
  suggestion: cluster,
});

/** A Secret of another type counts only if its Cluster is in the input, which `fix` does not wait to see. */
const findCluster: Deferred = (secret, peers) => {
  const isItsCluster = ({ object }: Subject): boolean =>
    object.name === clusterOf(secret) && object.namespace === secret.object.namespace;
  return peers('cluster.x-k8s.io/Cluster').some(isItsCluster) ? [unlabelled(undefined)] : [];
};

export const kubeconfigLabel: Rule = (subject) => {
  const { value, object, partial } = subject;
  if (object.kind === 'Cluster') {
    const unchecked = {
      what: 'the label of each kubeconfig Secret',
      reason: 'Secrets are not listed',
      remedy: `list those without it: \`kubectl get secrets -A -l '!${CLUSTER_NAME}' | grep -- -kubeconfig\``,
    };
    return object.cluster === undefined ? [] : [{ path: [], what: unchecked.what, unchecked }];
  }
  if (partial || !clusterOf(subject) || valueAt(value, 'metadata', 'labels', CLUSTER_NAME) !== undefined) return [];
  return stringAt(value, 'type') === 'cluster.x-k8s.io/secret' ? [unlabelled(clusterOf(subject))] : findCluster;
};
