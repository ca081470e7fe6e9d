title: kube-proxy's `userspace` mode
subjects: [flag kube-proxy --proxy-mode]
rule: term
with: { matches: ^userspace$, what: "proxy mode {match}" }
history: [{ at: "1.26", status: absent }]
bites: start
advice: Use `iptables`, or `kernelspace` on Windows.
sources: [Kubernetes 1.26 release notes, "measured: kube-proxy 1.29"]
examples:
  flagged:
    - { run: "kube-proxy --proxy-mode=userspace" }
    - { apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: userspace }
  quiet: [{ apiVersion: kubeproxy.config.k8s.io/v1alpha1, kind: KubeProxyConfiguration, mode: iptables }]
