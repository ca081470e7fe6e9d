title: the scheduler's volume duration
subjects: [metric]
rule: metric
with:
  removed:
    - scheduler_volume_scheduling_duration_seconds
history: [{ at: "1.23", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/104518]
examples:
  flagged: [{ query: "sum(scheduler_volume_scheduling_duration_seconds) > 0" }]
  quiet: [{ query: "job:scheduler_volume_scheduling_duration_seconds:sum" }]
