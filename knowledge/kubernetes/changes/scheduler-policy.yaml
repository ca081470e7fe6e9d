title: the scheduler's Policy file
subjects: [configuration SchedulerPolicy]
rule: field-set
with: { paths: [kind], what: a scheduler Policy }
history: [{ at: "1.23", status: absent, says: cannot be read }]
bites: start
advice: Write it as a profile of a KubeSchedulerConfiguration.
sources: [https://github.com/kubernetes/kubernetes/pull/105424]
examples:
  flagged: [{ apiVersion: v1, kind: Policy, predicates: [] }]
  quiet: [{ apiVersion: audit.k8s.io/v1, kind: Policy }]
