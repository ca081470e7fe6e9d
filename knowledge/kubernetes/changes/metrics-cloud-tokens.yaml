title: the metrics of the GCE provider's tokens
subjects: [metric]
rule: metric
with: { removed: [get_token_count, get_token_fail_count] }
history: [{ at: "1.31", status: ineffective, says: is not exported by the API server, atMost: warning }]
bites: run
advice: Remove the query, which finds nothing.
sources: ["measured: kube-apiserver 1.30 and 1.31"]
examples:
  flagged: [{ query: "get_token_count > 0" }]
  quiet: [{ query: "job:get_token_count:sum" }]
