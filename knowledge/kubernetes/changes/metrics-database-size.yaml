title: "`etcd_db_total_size_in_bytes`"
subjects: [metric]
rule: metric
with:
  replaced:
    etcd_db_total_size_in_bytes: apiserver_storage_size_bytes
history: [{ at: "1.26", status: deprecated }, { at: "1.29", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
details: "1.26 renamed it `apiserver_storage_db_total_size_in_bytes`, which 1.28 replaced in turn."
sources:
  - https://github.com/kubernetes/kubernetes/pull/113310
  - https://github.com/kubernetes/kubernetes/pull/118812
  - "measured: kube-apiserver 1.25 and 1.29"
examples:
  flagged: [{ query: "sum(etcd_db_total_size_in_bytes) > 0" }]
  quiet: [{ query: "job:etcd_db_total_size_in_bytes:sum" }]
