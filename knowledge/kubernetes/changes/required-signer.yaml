title: "`certificates.k8s.io/v1` requests need a signer and usages"
subjects: [certificates.k8s.io/v1 CertificateSigningRequest]
rule: field-missing
with: { required: { spec: [signerName, usages] } }
history: [{ status: rejected }]
bites: write
advice: Name a signer, such as `kubernetes.io/kube-apiserver-client`, and list the key's usages.
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged: [{ apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: { usages: [client auth] } }]
  quiet:
    - apiVersion: certificates.k8s.io/v1
      kind: CertificateSigningRequest
      spec: { signerName: example.com/ca, usages: [client auth] }
