title: Cluster API
aliases: [capi]
groups: [cluster.x-k8s.io, addons.cluster.x-k8s.io, bootstrap.cluster.x-k8s.io, controlplane.cluster.x-k8s.io]
ships:
  product: controller-runtime
  releases:
    "1.4": "0.14"
    "1.5": "0.15"
    "1.6": "0.16"
    "1.7": "0.17"
    "1.8": "0.18"
    "1.9": "0.19"
    "1.10": "0.20"
    "1.11": "0.21"
    "1.12": "0.22"
    "1.13": "0.23"
    "1.14": "0.24"
recognisedBy:
  images: [cluster-api/cluster-api-controller]
runsOn:
  source: kubernetes-sigs/cluster-api, docs/book/src/reference/versions.md at the newest patch of each release
  date: "2026-12-25"
  kubernetes:
    "1.4": 1.23-1.27
    "1.5": 1.24-1.28
    "1.6": 1.25-1.29
    "1.7": 1.26-1.30
    "1.8": 1.27-1.31
    "1.9": 1.28-1.32
    "1.10": 1.29-1.33
    "1.11": 1.30-1.34
    "1.12": 1.31-1.36
    "1.13": 1.32-1.36
    "1.14": 1.33-1.36
longestStep:
  minors: 3
  source: kubernetes-sigs/cluster-api@v1.14.0:cmd/clusterctl/client/cluster/upgrader.go
steps:
  - Install the new `clusterctl`.
  - Run `clusterctl upgrade plan`, and then `clusterctl upgrade apply`.
