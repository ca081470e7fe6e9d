title: static pods may not refer to API objects
subjects: [pod]
rule: static-pod-reference
history: [{ at: "1.34", status: rejected, says: is refused by the kubelet }]
bites: start
advice: Give the pod files from the node with `hostPath`.
details: >-
  A Pod counts as static if it is a mirror pod, has kubeadm's `tier: control-plane` label in `kube-system`, or lies in
  `etc/kubernetes/manifests`, `static-pods` or `pod-manifests`.
sources: [https://github.com/kubernetes/kubernetes/pull/131837]
examples:
  flagged:
    - apiVersion: v1
      kind: Pod
      metadata: { namespace: kube-system, labels: { tier: control-plane } }
      spec: { volumes: [{ name: keys, secret: { secretName: keys } }] }
  quiet: [{ apiVersion: v1, kind: Pod, spec: { volumes: [{ name: keys, secret: { secretName: keys } }] } }]
