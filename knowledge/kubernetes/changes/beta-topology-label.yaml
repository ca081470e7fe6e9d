title: the beta node labels for zone, region and instance type
subjects:
  - pod
  - custom
  - PersistentVolume
  - Namespace
  - storage.k8s.io/StorageClass
  - storage.k8s.io/CSIStorageCapacity
  - node.k8s.io/RuntimeClass
rule: node-label
with:
  labels:
    failure-domain.beta.kubernetes.io/zone: topology.kubernetes.io/zone
    failure-domain.beta.kubernetes.io/region: topology.kubernetes.io/region
    beta.kubernetes.io/instance-type: node.kubernetes.io/instance-type
history: [{ at: "1.17", status: deprecated }]
bites: run
advice: Use `topology.kubernetes.io/zone`, `topology.kubernetes.io/region` and `node.kubernetes.io/instance-type`.
details: Whether nodes still get the old labels is up to the cloud provider.
sources: ["measured: Warning header of kube-apiserver 1.34"]
fix: { use: swap-node-label, since: "1.17" }
examples:
  flagged: [{ spec: { topologySpreadConstraints: [{ topologyKey: failure-domain.beta.kubernetes.io/zone }] } }]
  quiet: [{ metadata: { labels: { failure-domain.beta.kubernetes.io/zone: a } }, spec: {} }]
