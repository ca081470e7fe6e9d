title: the counts of encryption reloads, and the scheduler's cache size
subjects: [metric]
rule: metric
with:
  renamed:
    scheduler_scheduler_cache_size: scheduler_cache_size
  replaced:
    apiserver_encryption_config_controller_automatic_reload_success_total: apiserver_encryption_config_controller_automatic_reloads_total
    apiserver_encryption_config_controller_automatic_reload_failure_total: apiserver_encryption_config_controller_automatic_reloads_total
history: [{ at: "1.34", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/132238, https://github.com/kubernetes/kubernetes/pull/131425]
fix: { use: rename-term, since: "1.33" }
examples:
  flagged: [{ query: "sum(scheduler_scheduler_cache_size) > 0" }]
  quiet: [{ query: "job:scheduler_scheduler_cache_size:sum" }]
