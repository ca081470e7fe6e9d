title: the scheduler's `SelectorSpread` plugin
subjects: [configuration KubeSchedulerConfiguration]
rule: field-set
with:
  paths: [profiles.*.plugins.*.enabled.*.name]
  matches: ^SelectorSpread$
  and: { paths: [apiVersion], matches: "/v1$" }
  what: scheduler plugin {value}
history: [{ at: "1.25", status: absent, says: "does not exist in v1 of the configuration" }]
bites: start
advice: Use `PodTopologySpread`.
sources: [https://github.com/kubernetes/kubernetes/pull/110534, "measured: kube-scheduler 1.25 and 1.29"]
examples:
  flagged:
    - apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { enabled: [{ name: SelectorSpread }] } } }]
  quiet:
    - apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { disabled: [{ name: SelectorSpread }] } } }]
    - apiVersion: kubescheduler.config.k8s.io/v1beta3
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { enabled: [{ name: SelectorSpread }] } } }]
