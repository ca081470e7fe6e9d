title: flow control's concurrency in use
subjects: [metric]
rule: metric
with:
  renamed:
    apiserver_flowcontrol_request_concurrency_in_use: apiserver_flowcontrol_current_executing_seats
history: [{ at: "1.31", status: deprecated }, { at: "1.32", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/118960, "measured: kube-apiserver 1.31 and 1.32"]
fix: { use: rename-term, since: "1.28" }
examples:
  flagged: [{ query: "sum(apiserver_flowcontrol_request_concurrency_in_use) > 0" }]
  quiet: [{ query: "job:apiserver_flowcontrol_request_concurrency_in_use:sum" }]
