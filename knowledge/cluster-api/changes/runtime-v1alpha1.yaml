title: version `v1alpha1` of ExtensionConfig
subjects: [runtime.cluster.x-k8s.io/v1alpha1]
rule: product-version
history: [{ at: "1.11", status: deprecated }]
bites: write
advice: Use `v1beta2`.
sources: ["kubernetes-sigs/cluster-api, config/crd/bases at each release"]
examples:
  flagged: [{ apiVersion: runtime.cluster.x-k8s.io/v1alpha1, kind: ExtensionConfig }]
  quiet: [{ apiVersion: ipam.cluster.x-k8s.io/v1alpha1, kind: IPAddressClaim }]
