title: kube-proxy's `ipvs` mode
subjects: [flag kube-proxy --proxy-mode]
rule: term
with: { matches: ^ipvs$, what: "proxy mode {match}" }
history: [{ at: "1.35", status: deprecated }]
bites: start
advice: Use `nftables`.
sources: [https://github.com/kubernetes/kubernetes/pull/134539]
examples:
  flagged: [{ run: "kube-proxy --proxy-mode ipvs" }]
  quiet: [{ apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: nftables }]
