title: the scheduler's plugins for in-tree volume limits
subjects: [configuration KubeSchedulerConfiguration]
rule: field-set
with:
  paths: [profiles.*.plugins.*.enabled.*.name]
  matches: ^(AzureDisk|Cinder|EBS|GCEPD)Limits$
  what: scheduler plugin {value}
history: [{ at: "1.31", status: deprecated }, { at: "1.32", status: absent }]
bites: start
advice: Use `NodeVolumeLimits`.
sources: [https://github.com/kubernetes/kubernetes/pull/124500, Kubernetes 1.32 release notes]
examples:
  flagged:
    - apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { filter: { enabled: [{ name: EBSLimits }] } } }]
  quiet:
    - apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { filter: { enabled: [{ name: NodeVolumeLimits }] } } }]
