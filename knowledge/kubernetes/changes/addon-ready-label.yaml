title: the beta node labels that placed add-ons
subjects: [pod]
rule: node-label
with:
  labels:
    beta.kubernetes.io/masq-agent-ds-ready: node.kubernetes.io/masq-agent-ds-ready
    beta.kubernetes.io/kube-proxy-ds-ready: node.kubernetes.io/kube-proxy-ds-ready
    beta.kubernetes.io/metadata-proxy-ready: cloud.google.com/metadata-proxy-ready
  assumes: every node that should run the pod has the new label
history: [{ at: "1.16", status: ineffective, says: is not set on new nodes, atMost: warning }]
bites: run
advice: Select the new label.
sources: [Kubernetes 1.16 release notes]
fix: { use: swap-node-label, since: "1.16" }
examples:
  flagged: [{ spec: { nodeSelector: { beta.kubernetes.io/kube-proxy-ds-ready: "true" } } }]
  quiet: [{ spec: { nodeSelector: { node.kubernetes.io/kube-proxy-ds-ready: "true" } } }]
