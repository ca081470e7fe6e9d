title: the scheduler's `DefaultPodTopologySpread` plugin
subjects: [configuration KubeSchedulerConfiguration]
rule: field-set
with:
  paths: [profiles.*.plugins.*.enabled.*.name]
  matches: ^DefaultPodTopologySpread$
  what: scheduler plugin {value}
history: [{ at: "1.19", status: absent }]
bites: start
advice: Use `PodTopologySpread`, or before v1 of the configuration its new name, `SelectorSpread`.
sources: [https://github.com/kubernetes/kubernetes/pull/92501, "measured: kube-scheduler 1.20 to 1.29"]
examples:
  flagged:
    - apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { enabled: [{ name: DefaultPodTopologySpread }] } } }]
  quiet:
    - apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { enabled: [{ name: PodTopologySpread }] } } }]
