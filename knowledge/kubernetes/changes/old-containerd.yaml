title: containerd before 1.6
subjects: [Node]
rule: field-set
with:
  paths: [status.nodeInfo.containerRuntimeVersion]
  matches: ^containerd://v?1\.[0-5]\.
  what: runtime {value}, which lacks CRI v1,
history: [{ at: "1.26", status: rejected, says: is refused by the kubelet }]
bites: start
advice: Upgrade to containerd 1.6.15 or later before the kubelet.
sources: [https://github.com/kubernetes/kubernetes/pull/110618, "containerd/containerd, RELEASES.md"]
examples:
  flagged: [{ apiVersion: v1, kind: Node, status: { nodeInfo: { containerRuntimeVersion: "containerd://1.5.13" } } }]
  quiet: [{ apiVersion: v1, kind: Node, status: { nodeInfo: { containerRuntimeVersion: "containerd://1.6.20" } } }]
