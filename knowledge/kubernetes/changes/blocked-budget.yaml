title: a disruption budget that lets no pod go
subjects: [policy/PodDisruptionBudget]
rule: blocked-budget
history: [{ status: ineffective, says: stalls the draining of their nodes, atMost: warning }]
bites: run
advice: Add replicas, mend the pods that are not ready, or loosen the budget.
sources: ["kubernetes/website, concepts/workloads/pods/disruptions.md"]
examples:
  flagged: [{ apiVersion: policy/v1, kind: PodDisruptionBudget, status: { disruptionsAllowed: 0, expectedPods: 2 } }]
  quiet: [{ apiVersion: policy/v1, kind: PodDisruptionBudget, status: { disruptionsAllowed: 1, expectedPods: 2 } }]
