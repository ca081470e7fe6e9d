title: service account tokens in pods expire
subjects: [pod]
rule: field-set
with:
  paths: [spec.serviceAccountName]
  what: the token of service account {value}
  unless: { paths: [spec.automountServiceAccountToken], matches: ^false$ }
history: [{ at: "1.21", status: changed, says: expires and is replaced while the pod runs, atMost: info }]
bites: run
advice: Make sure that the program reads its token file again from time to time, as current client libraries do.
sources: ["Kubernetes 1.21 release notes, gate BoundServiceAccountTokenVolume"]
examples:
  flagged: [{ spec: { serviceAccountName: operator } }]
  quiet: [{ spec: { serviceAccountName: operator, automountServiceAccountToken: false } }]
