title: the taint on control plane nodes has a new name
subjects: [pod, custom, node.k8s.io/RuntimeClass]
rule: toleration
with: { taints: { node-role.kubernetes.io/master: node-role.kubernetes.io/control-plane } }
history:
  - at: "1.24"
    status: ineffective
    says: no longer lets the pod onto kubeadm's control plane nodes
    atMost: warning
bites: run
advice: Also tolerate `node-role.kubernetes.io/control-plane`.
details: kubeadm adds the new taint in 1.24, and stops setting the old one in 1.25. Other installers choose for themselves.
sources: [https://github.com/kubernetes/kubernetes/pull/107533, https://github.com/kubernetes/kubernetes/pull/110095]
fix: { use: add-toleration }
examples:
  flagged: [{ spec: { tolerations: [{ key: node-role.kubernetes.io/master, effect: NoSchedule }] } }]
  quiet:
    - spec: { tolerations: [{ key: node-role.kubernetes.io/master }, { key: node-role.kubernetes.io/control-plane }] }
    - { spec: { tolerations: [{ key: node-role.kubernetes.io/master }, { operator: Exists }] } }
