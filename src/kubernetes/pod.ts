import { type Selected, select } from '../model/select.ts';
import type { Subject } from '../model/subject.ts';
import { stringAt } from '../model/value.ts';

export const CONTAINERS = 'spec.containers|initContainers|ephemeralContainers.*';

export function containerNamed(pod: Subject, name: string): Selected | undefined {
  return select(pod.value, CONTAINERS).find(({ value }) => stringAt(value, 'name') === name);
}

/** Whether a kubelet runs the pod from a file: its mirror says so, and kubeadm keeps and labels such files in one way. */
export function isStaticPod({ object, value, document }: Subject): boolean {
  if (object.kind !== 'Pod') return false;
  return (
    stringAt(value, 'metadata', 'annotations', 'kubernetes.io/config.source') === 'file' ||
    stringAt(value, 'metadata', 'annotations', 'kubernetes.io/config.mirror') !== undefined ||
    (stringAt(value, 'metadata', 'labels', 'tier') === 'control-plane' && object.namespace === 'kube-system') ||
    /(?:^|\/)(?:etc\/kubernetes\/manifests|static-?pods?|pod-manifests)\//.test(document.file)
  );
}
