title: etcd 2 as the storage backend
subjects: [flag kube-apiserver --storage-backend]
rule: term
with: { matches: ^etcd2$, what: "storage backend {match}" }
history: [{ at: "1.13", status: rejected }]
bites: start
advice: Migrate the data to etcd 3 first.
sources: [Kubernetes 1.13 release notes]
examples:
  flagged: [{ run: "kube-apiserver --storage-backend=etcd2" }]
  quiet: [{ run: "kube-apiserver --storage-backend=etcd3" }]
