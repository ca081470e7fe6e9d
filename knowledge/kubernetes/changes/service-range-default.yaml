title: an API server with no range for Services
subjects: [command kube-apiserver]
rule: term
with: { lacks: [service-cluster-ip-range], what: "the default that stands in for {lacks}" }
history: [{ at: "1.16", status: deprecated, atMost: info }]
bites: start
advice: Set it to the range in use, which by default is 10.0.0.0/24.
sources: [https://github.com/kubernetes/kubernetes/pull/81668, "measured: kube-apiserver 1.34 still starts without it"]
examples:
  flagged: [{ run: "kube-apiserver --v=2" }]
  quiet: [{ run: "kube-apiserver --service-cluster-ip-range=10.96.0.0/12" }]
