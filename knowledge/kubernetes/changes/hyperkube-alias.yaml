title: hyperkube's short names
subjects:
  - command hyperkube apiserver
  - command hyperkube controller-manager
  - command hyperkube scheduler
  - command hyperkube proxy
rule: term
history: [{ at: "1.15", status: absent }]
bites: start
advice: Use the full name, such as `kube-apiserver`.
sources: [https://github.com/kubernetes/kubernetes/pull/76953]
examples:
  flagged: [{ run: "/hyperkube apiserver" }]
  quiet: [{ run: "/hyperkube kube-proxy" }]
