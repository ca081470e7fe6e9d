title: the counts of volume errors and etcd bookmarks
subjects: [metric]
rule: metric
with:
  renamed:
    volume_operation_total_errors: volume_operation_errors_total
    etcd_bookmark_counts: etcd_bookmark_total
history: [{ at: "1.36", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/136399, https://github.com/kubernetes/kubernetes/pull/136483]
fix: { use: rename-term, since: "1.36" }
examples:
  flagged: [{ query: "sum(volume_operation_total_errors) > 0" }]
  quiet: [{ query: "job:volume_operation_total_errors:sum" }]
