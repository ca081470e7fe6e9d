title: the `master` node label
subjects: [pod, custom, PersistentVolume, Namespace, node.k8s.io/RuntimeClass]
rule: node-label
with:
  labels: { node-role.kubernetes.io/master: node-role.kubernetes.io/control-plane }
  assumes: control plane nodes have the new label with the same value, as kubeadm's do
history:
  - { at: "1.20", status: deprecated }
  - { at: "1.24", status: ineffective, says: is taken off nodes by kubeadm, atMost: warning }
bites: run
advice: Use `node-role.kubernetes.io/control-plane`.
details: >-
  A selector then matches no node, and pods stay pending. It is a warning because the installer sets this label, and
  some installers still do.
sources: [https://github.com/kubernetes/kubernetes/pull/107533, "measured: Warning header of kube-apiserver 1.34"]
fix: { use: swap-node-label, since: "1.20" }
examples:
  flagged:
    - { spec: { nodeSelector: { node-role.kubernetes.io/master: "" } } }
    - { apiVersion: example.com/v1, kind: Peer, spec: { nodeSelector: has(node-role.kubernetes.io/master) } }
  quiet:
    - { spec: { tolerations: [{ key: node-role.kubernetes.io/master }] } }
    - { apiVersion: example.com/v1, kind: Peer, spec: { note: node-role.kubernetes.io/master } }
