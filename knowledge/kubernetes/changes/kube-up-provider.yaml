title: the `centos` and `local` providers of kube-up
subjects: [variable KUBERNETES_PROVIDER]
rule: term
with: { matches: ^(centos|local)$, what: "kube-up provider {match}" }
history: [{ at: "1.15", status: absent, atMost: warning }]
bites: run
advice: Use kubeadm.
sources: [https://github.com/kubernetes/kubernetes/pull/76711]
examples:
  flagged: [{ run: "export KUBERNETES_PROVIDER=centos" }]
  quiet: [{ run: "export KUBERNETES_PROVIDER=gce" }]
