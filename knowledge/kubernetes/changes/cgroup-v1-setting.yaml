title: a kubelet that will refuse cgroup v1
subjects: [configuration KubeletConfiguration]
rule: field-set
with: { paths: [kind], unless: { paths: [failCgroupV1] }, what: a kubelet with no `failCgroupV1` }
history: [{ at: "1.35", status: changed, says: does not start on cgroup v1 }]
bites: start
advice: "Move the nodes to cgroup v2, or set `failCgroupV1: false`."
sources: [https://github.com/kubernetes/kubernetes/pull/134298]
examples:
  flagged: [{ apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration }]
  quiet: [{ apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, failCgroupV1: false }]
