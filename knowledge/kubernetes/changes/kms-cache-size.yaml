title: a KMS provider with a `cachesize` of 0
subjects: [configuration EncryptionConfiguration]
rule: field-set
with: { paths: [resources.*.providers.*.kms.cachesize], matches: ^0$, what: "{key} of 0" }
history: [{ at: "1.18", status: rejected }]
bites: start
advice: Leave it out for the default, or make it negative for no cache.
sources: ["measured: kube-apiserver 1.17 and 1.18"]
examples:
  flagged:
    - apiVersion: apiserver.config.k8s.io/v1
      kind: EncryptionConfiguration
      resources: [{ providers: [{ kms: { cachesize: 0 } }] }]
  quiet:
    - apiVersion: apiserver.config.k8s.io/v1
      kind: EncryptionConfiguration
      resources: [{ providers: [{ kms: { cachesize: -1 } }] }]
