title: a kubeconfig Secret with no cluster label
subjects: [Secret, cluster.x-k8s.io/Cluster]
rule: kubeconfig-label
with: { label: cluster.x-k8s.io/cluster-name }
needs: [cluster.x-k8s.io/Cluster]
history: [{ at: "1.5", status: ineffective, says: is never found }]
bites: run
advice: Add the label, with the cluster's name as its value.
details: The manager reads kubeconfigs from a cache that holds only Secrets with the label.
sources:
  - "kubernetes-sigs/cluster-api@v1.5.0:main.go"
  - "kubernetes-sigs/cluster-api@v1.5.0:controllers/remote/cluster_cache_tracker.go"
fix: { use: add-label }
examples:
  flagged: [{ apiVersion: v1, kind: Secret, metadata: { name: east-kubeconfig }, type: cluster.x-k8s.io/secret }]
  quiet: [{ apiVersion: v1, kind: Secret, metadata: { name: east-kubeconfig }, type: Opaque }]
