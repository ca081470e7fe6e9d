title: the gate that makes kube-proxy read EndpointSlices
subjects: [gate EndpointSlice of kube-proxy]
rule: term
history: [{ at: "1.18", status: changed, says: no longer steers kube-proxy }]
bites: run
advice: Use the gate `EndpointSliceProxying`.
sources: [https://github.com/kubernetes/kubernetes/pull/86137]
examples:
  at: "1.18"
  flagged: [{ run: "kube-proxy --feature-gates=EndpointSlice=true" }]
  quiet: [{ run: "kubelet --feature-gates=EndpointSlice=true" }]
