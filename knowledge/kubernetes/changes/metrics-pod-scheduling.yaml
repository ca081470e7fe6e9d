title: "`scheduler_pod_scheduling_duration_seconds`"
subjects: [metric]
rule: metric
with:
  replaced:
    scheduler_pod_scheduling_duration_seconds: scheduler_pod_scheduling_sli_duration_seconds
history: [{ at: "1.29", status: deprecated }, { at: "1.33", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/119049, Kubernetes 1.33 release notes]
examples:
  flagged: [{ query: "sum(scheduler_pod_scheduling_duration_seconds) > 0" }]
  quiet: [{ query: "job:scheduler_pod_scheduling_duration_seconds:sum" }]
