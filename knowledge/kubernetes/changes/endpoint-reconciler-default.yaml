title: the default way of keeping the `kubernetes` Endpoints
subjects: [command kube-apiserver]
rule: term
with: { lacks: [endpoint-reconciler-type], what: "the default of {lacks}" }
history: [{ at: "1.12", status: changed, says: is `lease`, atMost: info }]
bites: run
advice: Nothing need change; `--apiserver-count` is then not used.
sources: ["Tencent TKE's notes for 1.12", "measured: kube-apiserver 1.17"]
examples:
  flagged: [{ run: "kube-apiserver --v=2" }]
  quiet: [{ run: "kube-apiserver --endpoint-reconciler-type=lease" }]
