title: the gauges of long-running requests
subjects: [metric]
rule: metric
with:
  renamed:
    apiserver_longrunning_gauge: apiserver_longrunning_requests
  replaced:
    apiserver_registered_watchers: apiserver_longrunning_requests
history: [{ at: "1.23", status: deprecated }, { at: "1.24", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/103799, "measured: kube-apiserver 1.23 and 1.24"]
fix: { use: rename-term, since: "1.23" }
examples:
  flagged: [{ query: "sum(apiserver_longrunning_gauge) > 0" }]
  quiet: [{ query: "job:apiserver_longrunning_gauge:sum" }]
