title: KMS v1
subjects: [configuration EncryptionConfiguration]
rule: kms-provider
needs: [gate KMSv1]
history:
  - { at: "1.28", status: deprecated }
  - { at: "1.29", status: rejected, says: is refused without the gate `KMSv1=true` }
bites: start
advice: "Add a provider with `apiVersion: v2` above it and rewrite the Secrets, or set the gate on the API server."
sources:
  - https://github.com/kubernetes/kubernetes/pull/119007
  - https://github.com/kubernetes/kubernetes/pull/121485
  - "measured: kube-apiserver 1.29"
examples:
  flagged:
    - apiVersion: apiserver.config.k8s.io/v1
      kind: EncryptionConfiguration
      resources: [{ providers: [{ kms: { name: vault } }] }]
  quiet:
    - apiVersion: apiserver.config.k8s.io/v1
      kind: EncryptionConfiguration
      resources: [{ providers: [{ kms: { apiVersion: v2 } }] }]
