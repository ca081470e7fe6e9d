title: "`apiserver_storage_db_total_size_in_bytes`"
subjects: [metric]
rule: metric
with:
  replaced:
    apiserver_storage_db_total_size_in_bytes: apiserver_storage_size_bytes
history: [{ at: "1.28", status: deprecated }, { at: "1.29", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/118812, "measured: kube-apiserver 1.29 to 1.34"]
examples:
  flagged: [{ query: "apiserver_storage_db_total_size_in_bytes > 0" }]
  quiet: [{ query: "apiserver_storage_size_bytes > 0" }]
