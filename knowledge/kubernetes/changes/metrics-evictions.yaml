title: the counts of evictions, and the end-to-end scheduling duration
subjects: [metric]
rule: metric
with:
  renamed:
    node_collector_evictions_number: node_collector_evictions_total
    scheduler_e2e_scheduling_duration_seconds: scheduler_scheduling_attempt_duration_seconds
history: [{ at: "1.27", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/115209, https://github.com/kubernetes/kubernetes/pull/105941]
fix: { use: rename-term, since: "1.24" }
examples:
  flagged: [{ query: "sum(node_collector_evictions_number) > 0" }]
  quiet: [{ query: "job:node_collector_evictions_number:sum" }]
