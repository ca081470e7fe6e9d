title: the scheduler's binding and preemption durations
subjects: [metric]
rule: metric
with:
  replaced:
    scheduler_binding_duration_seconds: scheduler_framework_extension_point_duration_seconds
    scheduler_scheduling_algorithm_preemption_evaluation_seconds: scheduler_framework_extension_point_duration_seconds
history: [{ at: "1.20", status: deprecated }, { at: "1.21", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/95001, https://github.com/kubernetes/kubernetes/pull/96447]
examples:
  flagged: [{ query: "sum(scheduler_binding_duration_seconds) > 0" }]
  quiet: [{ query: "job:scheduler_binding_duration_seconds:sum" }]
