title: kube-proxy with no mode
subjects: [configuration KubeProxyConfiguration]
rule: field-set
with: { paths: [kind], unless: { paths: [mode], matches: . }, what: an empty `mode` }
history: [{ at: "1.37", status: deprecated, atMost: info }]
bites: start
advice: "Set `mode: iptables`, as the default is to become `nftables`."
sources: [https://github.com/kubernetes/kubernetes/pull/139777]
examples:
  flagged: [{ apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: "" }]
  quiet: [{ apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: iptables }]
