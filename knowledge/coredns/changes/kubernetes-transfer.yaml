title: "`transfer` in the `kubernetes` plugin"
subjects: [corefile kubernetes transfer]
rule: term
history: [{ at: "1.8", status: absent }]
bites: start
advice: Use the `transfer` plugin.
sources: ["coredns/coredns, plugin/kubernetes/setup.go at v1.8.0"]
examples:
  flagged: [{ corefile: "kubernetes {\ntransfer to *\n}" }]
  quiet: [{ corefile: "transfer {\nto *\n}" }]
