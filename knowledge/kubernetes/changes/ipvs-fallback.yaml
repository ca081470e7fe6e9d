title: kube-proxy no longer falls back from `ipvs`
subjects: [flag kube-proxy --proxy-mode]
rule: term
with: { matches: ^ipvs$, what: "proxy mode {match}" }
history: [{ at: "1.26", status: changed, says: exits where it used to fall back to `iptables` }]
bites: start
advice: See in kube-proxy's log that it really uses IPVS, or load the kernel modules.
sources: [https://github.com/kubernetes/kubernetes/pull/111806]
examples:
  flagged: [{ apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: ipvs }]
  quiet: [{ apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: iptables }]
