title: the labels of storage metrics that name a resource
subjects: [metric-label]
rule: metric-label
with:
  metrics:
    - etcd_request_duration_seconds
    - etcd_requests_total
    - etcd_request_errors_total
    - apiserver_cache_list_total
    - apiserver_cache_list_fetched_objects_total
    - apiserver_cache_list_returned_objects_total
    - apiserver_watch_events_sizes
    - apiserver_watch_events_total
  labels: { type: resource, resource_prefix: resource, kind: resource }
history: [{ at: "1.34", status: ineffective, says: is not exported }]
bites: run
advice: Use `group` and `resource`, whose values are written differently.
sources: [https://github.com/kubernetes/kubernetes/pull/131845]
examples:
  flagged: [{ query: 'etcd_requests_total{type="*core.Pod"}' }]
  quiet: [{ query: 'etcd_requests_total{operation="get"}' }]
