title: a resource that kubectl is asked for and the target does not serve
subjects: [first operand]
rule: kubectl-resource
bites: run
advice: Remove the command; the kind has no successor.
sources: [discovery of each release]
examples:
  flagged: [{ run: "kubectl get psp" }, { run: "kubectl delete pods,ingresses.extensions --all" }]
  quiet: [{ run: "kubectl get ingress,cronjobs.batch" }, { run: "kubectl logs psp" }]
