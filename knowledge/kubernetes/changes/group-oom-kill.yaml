title: running out of memory ends the whole container
subjects: [configuration KubeletConfiguration]
rule: field-set
with: { paths: [kind], unless: { paths: [singleProcessOOMKill] }, what: running out of memory on cgroup v2 }
history: [{ at: "1.28", status: changed, says: kills every process of the container, atMost: info }]
bites: run
advice: "From 1.32, `singleProcessOOMKill: true` brings the old behaviour back."
sources: [https://github.com/kubernetes/kubernetes/pull/117793, https://github.com/kubernetes/kubernetes/pull/126096]
examples:
  flagged: [{ apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration }]
  quiet: [{ apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, singleProcessOOMKill: true }]
