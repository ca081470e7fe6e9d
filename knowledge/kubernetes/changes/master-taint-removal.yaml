title: removing the `master` taint
subjects: [operand of kubectl taint]
rule: term
with: { matches: ^node-role\.kubernetes\.io/master(?=(:\w+)?-$), what: "removing taint {match}" }
history:
  - { at: "1.24", status: changed, says: leaves the `control-plane` taint that kubeadm adds }
  - { at: "1.25", status: ineffective, says: fails on nodes that kubeadm sets up, atMost: warning }
bites: run
advice: Remove `node-role.kubernetes.io/control-plane` instead.
sources: [https://github.com/kubernetes/kubernetes/pull/107533, https://github.com/kubernetes/kubernetes/pull/110095]
examples:
  flagged: [{ run: "kubectl taint nodes --all node-role.kubernetes.io/master-" }]
  quiet: [{ run: "kubectl taint nodes --all node-role.kubernetes.io/control-plane-" }]
