title: audit policies and logs before `audit.k8s.io/v1`
subjects: [config audit.k8s.io/v1alpha1, config audit.k8s.io/v1beta1]
rule: term
with: { renamed: audit.k8s.io/v1 }
history: [{ at: "1.21", status: deprecated }, { at: "1.24", status: absent, says: cannot be read }]
bites: start
advice: Use `audit.k8s.io/v1`, which has the same fields.
sources: [https://github.com/kubernetes/kubernetes/pull/108092, "measured: kube-apiserver 1.24"]
fix: { use: edit-term, since: "1.12" }
examples:
  flagged: [{ apiVersion: audit.k8s.io/v1beta1, kind: Policy, rules: [{ level: Metadata }] }]
  quiet: [{ apiVersion: audit.k8s.io/v1, kind: Policy, rules: [{ level: Metadata }] }]
