title: "`etcd_object_counts`"
subjects: [metric]
rule: metric
with:
  renamed:
    etcd_object_counts: apiserver_storage_objects
history: [{ at: "1.22", status: deprecated }, { at: "1.23", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/99785, "measured: kube-apiserver 1.22 and 1.23"]
fix: { use: rename-term, since: "1.21" }
examples:
  flagged: [{ query: "sum(etcd_object_counts) > 0" }]
  quiet: [{ query: "job:etcd_object_counts:sum" }]
