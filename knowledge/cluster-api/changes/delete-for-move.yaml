title: the annotation `clusterctl.cluster.x-k8s.io/delete-for-move`
subjects: [cluster.x-k8s.io/Cluster]
rule: field-set
with: { paths: [kind], what: an object that `clusterctl move` deletes }
history:
  - {
      at: "1.5",
      status: changed,
      says: first gets the annotation `clusterctl.cluster.x-k8s.io/delete-for-move`,
      atMost: info,
    }
bites: run
advice: Nothing need change; a webhook can tell a move from a deletion by it.
sources: ["kubernetes-sigs/cluster-api@v1.5.0:cmd/clusterctl/api/v1alpha3/annotations.go"]
examples:
  flagged: [{ apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }]
  quiet: [{ apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine }]
