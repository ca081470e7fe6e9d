title: the beta node labels for operating system and architecture
subjects: [pod, custom, PersistentVolume, Namespace, storage.k8s.io/StorageClass, node.k8s.io/RuntimeClass]
rule: node-label
with:
  labels: { beta.kubernetes.io/os: kubernetes.io/os, beta.kubernetes.io/arch: kubernetes.io/arch }
history: [{ at: "1.14", status: deprecated }]
bites: run
advice: Use `kubernetes.io/os` and `kubernetes.io/arch`.
details: The kubelet sets both the old and the new labels, to the same values.
sources: ["measured: Warning header of kube-apiserver 1.34"]
fix: { use: swap-node-label, since: "1.14" }
examples:
  flagged: [{ spec: { nodeSelector: { beta.kubernetes.io/os: linux } } }]
  quiet: [{ spec: { nodeSelector: { kubernetes.io/os: linux } } }]
