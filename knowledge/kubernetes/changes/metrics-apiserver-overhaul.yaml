title: the API server's metrics that were renamed in 1.14
subjects: [metric]
rule: metric
with:
  renamed:
    apiserver_request_count: apiserver_request_total
    apiserver_dropped_requests: apiserver_dropped_requests_total
  replaced:
    apiserver_request_latencies: apiserver_request_duration_seconds
    apiserver_request_latencies_summary: apiserver_request_duration_seconds
    etcd_request_latencies_summary: etcd_request_duration_seconds
    apiserver_storage_data_key_generation_latencies_microseconds: apiserver_storage_data_key_generation_duration_seconds
    apiserver_storage_transformation_latencies_microseconds: apiserver_storage_transformation_duration_seconds
    apiserver_storage_transformation_failures_total: apiserver_storage_transformation_operations_total
history: [{ at: "1.14", status: deprecated }, { at: "1.17", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/83837, https://github.com/kubernetes/kubernetes/pull/76496]
fix: { use: rename-term, since: "1.14" }
examples:
  flagged: [{ query: "sum(apiserver_request_count) > 0" }]
  quiet: [{ query: "job:apiserver_request_count:sum" }]
