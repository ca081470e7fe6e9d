title: the alpha taints for nodes that are not ready or unreachable
subjects: [pod]
rule: toleration
with:
  taints:
    node.alpha.kubernetes.io/notReady: node.kubernetes.io/not-ready
    node.alpha.kubernetes.io/unreachable: node.kubernetes.io/unreachable
history: [{ at: "1.14", status: ineffective, says: matches no taint, atMost: warning }]
bites: run
advice: Tolerate `node.kubernetes.io/not-ready` and `node.kubernetes.io/unreachable`.
details: The pod is evicted after the default five minutes. A DaemonSet's pods are given the new tolerations anyway.
sources: [Kubernetes 1.13 and 1.14 release notes]
fix: { use: add-toleration }
examples:
  flagged: [{ spec: { tolerations: [{ key: node.alpha.kubernetes.io/notReady, operator: Exists }] } }]
  quiet: [{ spec: { tolerations: [{ key: node.kubernetes.io/not-ready, operator: Exists }] } }]
