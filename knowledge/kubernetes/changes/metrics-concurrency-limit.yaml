title: flow control's concurrency limit
subjects: [metric]
rule: metric
with:
  renamed:
    apiserver_flowcontrol_request_concurrency_limit: apiserver_flowcontrol_nominal_limit_seats
history: [{ at: "1.30", status: deprecated }, { at: "1.31", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/118959, "measured: kube-apiserver 1.30 and 1.31"]
fix: { use: rename-term, since: "1.26" }
examples:
  flagged: [{ query: "sum(apiserver_flowcontrol_request_concurrency_limit) > 0" }]
  quiet: [{ query: "job:apiserver_flowcontrol_request_concurrency_limit:sum" }]
