title: client-go's reflector metrics
subjects: [metric]
rule: metric
with:
  removed:
    - reflector_items_per_list
    - reflector_items_per_watch
    - reflector_last_resource_version
    - reflector_list_duration_seconds
    - reflector_lists_total
    - reflector_short_watches_total
    - reflector_watch_duration_seconds
    - reflector_watches_total
history: [{ at: "1.14", status: ineffective, says: is not exported, atMost: warning }]
bites: run
advice: Remove the query, which finds nothing.
sources: [Kubernetes 1.14 release notes]
examples:
  flagged: [{ query: "sum(reflector_items_per_list) > 0" }]
  quiet: [{ query: "job:reflector_items_per_list:sum" }]
