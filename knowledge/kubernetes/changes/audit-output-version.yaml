title: audit events written in an old version
subjects: [flag kube-apiserver --audit-log-version, flag kube-apiserver --audit-webhook-version]
rule: term
with:
  matches: ^audit\.k8s\.io/v1(alpha|beta)1$
  what: audit version {match}
  values: { "": audit.k8s.io/v1 }
  assumes: whatever reads the events takes that version
history: [{ at: "1.24", status: rejected }]
bites: start
advice: Use `audit.k8s.io/v1`.
sources: [https://github.com/kubernetes/kubernetes/pull/108092]
fix: { use: edit-term, since: "1.12" }
examples:
  flagged: [{ run: "kube-apiserver --audit-log-version=audit.k8s.io/v1beta1" }]
  quiet: [{ run: "kube-apiserver --audit-log-version=audit.k8s.io/v1" }]
