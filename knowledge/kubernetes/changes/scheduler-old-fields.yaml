title: fields of an older version in the scheduler's configuration
subjects: [configuration KubeSchedulerConfiguration]
rule: field-set
with:
  paths:
    - healthzBindAddress|metricsBindAddress|schedulerName|bindTimeoutSeconds|disablePreemption
    - hardPodAffinitySymmetricWeight
    - algorithmSource.provider
    - leaderElection.lockObjectName
  matches: .
  and: { paths: [apiVersion], matches: "/v1(beta[23])?$" }
  what: field {field}
history: [{ at: "1.22", status: rejected, says: is refused in this version of the configuration }]
bites: start
advice: Remove it, or set the same under `profiles`. Health and metrics are served on the secure port.
sources: ["measured: kube-scheduler 1.22 to 1.29"]
examples:
  flagged:
    - { apiVersion: kubescheduler.config.k8s.io/v1, kind: KubeSchedulerConfiguration, schedulerName: batch }
  quiet:
    - { apiVersion: kubescheduler.config.k8s.io/v1alpha1, kind: KubeSchedulerConfiguration, schedulerName: batch }
    - apiVersion: kubescheduler.config.k8s.io/v1
      kind: KubeSchedulerConfiguration
      profiles: [{ schedulerName: batch }]
