title: a kubelet too far behind the API server
subjects: [Node]
rule: kubelet-skew
bites: run
advice: Upgrade or replace the node before the control plane.
details: A kubelet may be three releases behind, or two if it is older than 1.25.
sources: ["kubernetes/website, releases/version-skew-policy.md"]
examples:
  flagged: [{ apiVersion: v1, kind: Node, status: { nodeInfo: { kubeletVersion: v1.33.2-eks-1 } } }]
  quiet: [{ apiVersion: v1, kind: Node, status: { nodeInfo: { kubeletVersion: v1.34.0 } } }]
