title: a workload cluster's Kubernetes release outside the supported range
subjects:
  - cluster.x-k8s.io/Cluster
  - cluster.x-k8s.io/MachineDeployment
  - cluster.x-k8s.io/MachinePool
  - controlplane.cluster.x-k8s.io/KubeadmControlPlane
rule: version-range
with:
  paths: [spec.version, spec.topology.version, spec.template.spec.version]
  manager: Cluster API
  ranges:
    "1.4": 1.21-1.27
    "1.5": 1.22-1.28
    "1.6": 1.23-1.29
    "1.7": 1.24-1.30
    "1.8": 1.25-1.31
    "1.9": 1.26-1.32
    "1.10": 1.27-1.33
    "1.11": 1.28-1.34
    "1.12": 1.29-1.36
    "1.13": 1.30-1.36
    "1.14": 1.31-1.36
history: [{ status: rejected, says: is not supported, atMost: warning }]
bites: run
advice: Upgrade Cluster API first.
sources: ["kubernetes-sigs/cluster-api, docs/book/src/reference/versions.md at the newest patch of each release"]
examples:
  flagged: [{ apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, spec: { topology: { version: v1.22.1 } } }]
  quiet: [{ apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, spec: { topology: { version: v1.33.1 } } }]
