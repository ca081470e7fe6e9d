title: the critical-pod annotation
subjects: [pod]
rule: field-set
with:
  paths: ["metadata.annotations[scheduler.alpha.kubernetes.io/critical-pod]"]
  what: annotation {key}
  harmlessIf: { paths: [spec.priorityClassName] }
history: [{ at: "1.16", status: ineffective, says: no longer protects the pod from eviction }]
bites: run
advice: Set `priorityClassName` to `system-node-critical` or `system-cluster-critical`, and remove the annotation.
details: Beside a priority class the annotation is only a leftover, and a warning.
sources: ["measured: Warning header of kube-apiserver 1.34"]
fix: { use: critical-priority, since: "1.11" }
examples:
  flagged: [{ metadata: { annotations: { scheduler.alpha.kubernetes.io/critical-pod: "" } }, spec: {} }]
  quiet: [{ spec: { priorityClassName: system-node-critical } }]
