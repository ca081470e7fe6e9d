title: "`apiserver_request_slo_duration_seconds`"
subjects: [metric]
rule: metric
with:
  renamed:
    apiserver_request_slo_duration_seconds: apiserver_request_sli_duration_seconds
history: [{ at: "1.27", status: deprecated }, { at: "1.29", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/112679, "measured: kube-apiserver 1.25 and 1.29"]
fix: { use: rename-term, since: "1.26" }
examples:
  flagged: [{ query: "sum(apiserver_request_slo_duration_seconds) > 0" }]
  quiet: [{ query: "job:apiserver_request_slo_duration_seconds:sum" }]
