title: the scheduler's plugins that went with v1beta1
subjects: [configuration KubeSchedulerConfiguration]
rule: field-set
with:
  paths: [profiles.*.plugins.*.enabled.*.name]
  matches: ^(NodeLabel|ServiceAffinity|NodePreferAvoidPods|NodeResources(Least|Most)Allocated|RequestedToCapacityRatio)$
  and: { paths: [apiVersion], matches: "/v1(beta[23])?$" }
  what: scheduler plugin {value}
history: [{ at: "1.22", status: absent, says: "does not exist after v1beta1 of the configuration" }]
bites: start
advice: Score resources with the `scoringStrategy` of `NodeResourcesFit`; for the others use affinities or taints.
sources: ["measured: kube-scheduler 1.22 to 1.29"]
examples:
  flagged:
    - apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { enabled: [{ name: NodeResourcesMostAllocated }] } } }]
  quiet:
    - apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { disabled: [{ name: NodeResourcesMostAllocated }] } } }]
    - apiVersion: kubescheduler.config.k8s.io/v1beta1
      kind: KubeSchedulerConfiguration
      profiles: [{ plugins: { score: { enabled: [{ name: NodeResourcesMostAllocated }] } } }]
