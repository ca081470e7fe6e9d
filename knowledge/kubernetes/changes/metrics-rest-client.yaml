title: client-go's request latency
subjects: [metric]
rule: metric
with:
  replaced:
    rest_client_request_latency_seconds: rest_client_request_duration_seconds
history:
  - { at: "1.14", status: deprecated }
  - { at: "1.17", status: ineffective, says: is not exported by Kubernetes itself, atMost: warning }
bites: run
advice: Remove the query, which finds nothing.
details: Other programs may still export it.
sources: [https://github.com/kubernetes/kubernetes/pull/83836]
examples:
  flagged: [{ query: "sum(rest_client_request_latency_seconds) > 0" }]
  quiet: [{ query: "job:rest_client_request_latency_seconds:sum" }]
