title: the scheduler's goroutines
subjects: [metric]
rule: metric
with:
  replaced:
    scheduler_scheduler_goroutines: scheduler_goroutines
history: [{ at: "1.28", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/117727]
examples:
  flagged: [{ query: "sum(scheduler_scheduler_goroutines) > 0" }]
  quiet: [{ query: "job:scheduler_scheduler_goroutines:sum" }]
