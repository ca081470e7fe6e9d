title: the scheduler's metrics that were renamed in 1.14
subjects: [metric]
rule: metric
with:
  replaced:
    scheduler_e2e_scheduling_latency_microseconds: scheduler_e2e_scheduling_duration_seconds
    scheduler_binding_latency_microseconds: scheduler_binding_duration_seconds
    scheduler_scheduling_algorithm_latency_microseconds: scheduler_scheduling_algorithm_duration_seconds
    scheduler_scheduling_latency_seconds: scheduler_scheduling_duration_seconds
    scheduler_scheduling_algorithm_predicate_evaluation: scheduler_scheduling_algorithm_predicate_evaluation_seconds
    scheduler_scheduling_algorithm_preemption_evaluation: scheduler_scheduling_algorithm_preemption_evaluation_seconds
    scheduler_scheduling_algorithm_priority_evaluation: scheduler_scheduling_algorithm_priority_evaluation_seconds
history: [{ at: "1.14", status: deprecated }, { at: "1.17", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/83838, https://github.com/kubernetes/kubernetes/pull/76496]
examples:
  flagged: [{ query: "sum(scheduler_e2e_scheduling_latency_microseconds) > 0" }]
  quiet: [{ query: "job:scheduler_e2e_scheduling_latency_microseconds:sum" }]
