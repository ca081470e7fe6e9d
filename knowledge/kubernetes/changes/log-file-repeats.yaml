title: "`--log-file` writes lines more than once"
subjects:
  - flag kube-apiserver --log-file
  - flag kube-controller-manager --log-file
  - flag kube-scheduler --log-file
  - flag kube-proxy --log-file
  - flag kubelet --log-file
rule: term
history:
  - { at: "1.15", status: changed, says: writes each line more than once, atMost: info }
  - { at: "1.16", status: ok }
bites: run
advice: Expect a larger file, or collect standard error.
sources: ["Kubernetes 1.15 release notes, known issues"]
examples:
  at: "1.15"
  flagged: [{ run: "kubelet --log-file=/var/log/kubelet.log" }]
  quiet: [{ run: "kubelet --v=2" }]
