title: admission latencies in milliseconds
subjects: [metric]
rule: metric
with:
  replaced:
    apiserver_admission_controller_admission_latencies_milliseconds: apiserver_admission_controller_admission_duration_seconds
    apiserver_admission_step_admission_latencies_milliseconds: apiserver_admission_step_admission_duration_seconds
    apiserver_admission_webhook_admission_latencies_milliseconds: apiserver_admission_webhook_admission_duration_seconds
    prober_probe_result: prober_probe_total
history: [{ at: "1.15", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [Kubernetes 1.15 release notes]
examples:
  flagged: [{ query: "sum(apiserver_admission_controller_admission_latencies_milliseconds) > 0" }]
  quiet: [{ query: "job:apiserver_admission_controller_admission_latencies_milliseconds:sum" }]
