title: JSON logs together with klog's flags
subjects:
  - flag kube-apiserver --logging-format
  - flag kube-controller-manager --logging-format
  - flag kube-scheduler --logging-format
  - flag kube-proxy --logging-format
  - flag kubelet --logging-format
rule: term
with:
  matches: ^json$
  what: log format {match} beside a flag of klog
  beside: { log-dir: ., log-file: ., logtostderr: ^false$, alsologtostderr: ^(true)?$, skip-headers: ^(true)?$ }
history: [{ at: "1.19", status: rejected }, { at: "1.26", status: ok }]
bites: start
advice: Remove klog's flags; JSON goes to standard error.
sources: [https://github.com/kubernetes/kubernetes/pull/89683, "measured: kube-scheduler 1.20, 1.22 and 1.25"]
examples:
  at: "1.25"
  flagged: [{ run: "kubelet --logging-format=json --log-dir=/var/log" }]
  quiet: [{ run: "kubelet --logging-format=json --logtostderr=true" }]
