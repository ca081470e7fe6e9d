title: the annotation that limits a ServiceAccount's Secrets
subjects: [ServiceAccount]
rule: field-set
with: { paths: ["metadata.annotations[kubernetes.io/enforce-mountable-secrets]"], what: "annotation {key}" }
history: [{ at: "1.32", status: deprecated }]
bites: run
advice: Keep Secrets that a workload must not mount in another namespace.
sources: [https://github.com/kubernetes/kubernetes/pull/128396, "measured: Warning header of kube-apiserver 1.34"]
examples:
  flagged:
    - apiVersion: v1
      kind: ServiceAccount
      metadata: { annotations: { kubernetes.io/enforce-mountable-secrets: "true" } }
  quiet: [{ apiVersion: v1, kind: ServiceAccount }]
