title: the scheduler's durations by phase
subjects: [metric]
rule: metric
with:
  replaced:
    scheduler_scheduling_duration_seconds: scheduler_framework_extension_point_duration_seconds
    scheduler_scheduling_algorithm_predicate_evaluation_seconds: scheduler_framework_extension_point_duration_seconds
    scheduler_scheduling_algorithm_priority_evaluation_seconds: scheduler_framework_extension_point_duration_seconds
history: [{ at: "1.18", status: deprecated }, { at: "1.20", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/86586, https://github.com/kubernetes/kubernetes/pull/94884]
examples:
  flagged: [{ query: "sum(scheduler_scheduling_duration_seconds) > 0" }]
  quiet: [{ query: "job:scheduler_scheduling_duration_seconds:sum" }]
