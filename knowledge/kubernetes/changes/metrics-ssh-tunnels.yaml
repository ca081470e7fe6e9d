title: the metrics of SSH tunnels
subjects: [metric]
rule: metric
with: { removed: [ssh_tunnel_open_count, ssh_tunnel_open_fail_count] }
history: [{ at: "1.22", status: ineffective, says: is not exported by the API server }]
bites: run
advice: Remove the query, which finds nothing.
sources: ["measured: kube-apiserver 1.21 and 1.22"]
examples:
  flagged: [{ query: "ssh_tunnel_open_count > 0" }]
  quiet: [{ query: "job:ssh_tunnel_open_count:sum" }]
