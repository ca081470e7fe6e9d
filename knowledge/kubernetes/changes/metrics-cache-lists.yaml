title: the watch cache's list counts, and cAdvisor's load and task series
subjects: [metric]
rule: metric
with:
  replaced:
    apiserver_cache_list_total: apiserver_storage_list_total
    apiserver_cache_list_fetched_objects_total: apiserver_storage_list_fetched_objects_total
    apiserver_cache_list_returned_objects_total: apiserver_storage_list_returned_objects_total
  removed:
    - container_cpu_load_average_10s
    - container_cpu_load_d_average_10s
    - container_tasks_state
history: [{ at: "1.37", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/139154, https://github.com/kubernetes/kubernetes/pull/139870]
examples:
  flagged: [{ query: "sum(apiserver_cache_list_total) > 0" }]
  quiet: [{ query: "job:apiserver_cache_list_total:sum" }]
