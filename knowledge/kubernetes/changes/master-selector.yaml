title: selecting nodes by the `master` label
subjects: [flag --selector of kubectl]
rule: term
with: { matches: node-role\.kubernetes\.io/master, unless: /control-plane, what: "node label {match}" }
history:
  - { at: "1.20", status: deprecated }
  - { at: "1.24", status: ineffective, says: is not set by kubeadm, atMost: warning }
bites: run
advice: Select `node-role.kubernetes.io/control-plane`.
sources: [https://github.com/kubernetes/kubernetes/pull/107533]
examples:
  flagged: [{ run: "kubectl get nodes -l node-role.kubernetes.io/master" }]
  quiet: [{ run: "kubectl get nodes -l node-role.kubernetes.io/control-plane" }]
