title: kubeadm's `admin.conf` no longer bypasses RBAC
subjects: [flag kubectl --kubeconfig, variable KUBECONFIG]
rule: term
with: { matches: '(?<![\w-])admin\.conf$', what: "the user of {match}" }
history: [{ at: "1.29", status: changed, says: is no longer in `system:masters`, atMost: info }]
bites: run
advice: Use `super-admin.conf` where RBAC itself must be repaired.
sources: [https://github.com/kubernetes/kubernetes/pull/121305]
examples:
  flagged: [{ run: "kubectl --kubeconfig /etc/kubernetes/admin.conf get nodes" }]
  quiet: [{ run: "export KUBECONFIG=/etc/kubernetes/super-admin.conf" }]
