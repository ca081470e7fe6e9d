title: "`kubectl get componentstatuses`"
subjects: [first operand]
rule: term
with: { command: ^kubectl (get|describe), matches: ^(cs|componentstatus(es)?)$, what: "resource {match}" }
history: [{ at: "1.19", status: deprecated }]
bites: run
advice: Ask `kubectl get --raw /readyz`.
sources: ["measured: kube-apiserver 1.20 and 1.34"]
examples:
  flagged: [{ run: "kubectl get cs" }]
  quiet: [{ run: "kubectl get csr" }]
